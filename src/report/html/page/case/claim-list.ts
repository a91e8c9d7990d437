import { count } from '../../../../text/wording.js';
import type { AnswerView, ClaimView, EvidenceView, PassageView } from '../../view.js';
import { button, type Child, element, fold, words } from '../element.js';
import { acceptControls } from '../review/controls.js';
import { claimTone, isFlagged, LABELS, toneLabel, worstFirst } from '../tones.js';
import { passagesOf, type Stage, wordingOf, wordsAt } from './stage.js';

export function claimLabel(claim: ClaimView): HTMLElement {
  const tone = claimTone(claim);
  return toneLabel(tone, claim.severity === 'serious' ? `${LABELS[tone]}, serious` : LABELS[tone]);
}

function quotation(evidence: EvidenceView, passages: readonly PassageView[], isClosest: boolean): HTMLElement {
  const source = [
    element('bdi', {}, passages[evidence.passage]?.id),
    ...(evidence.field === undefined ? [] : [' › ', element('bdi', {}, evidence.field)]),
  ];
  return element('span', { class: isClosest ? 'quotation closest' : 'quotation' }, [
    element('small', {}, isClosest ? ['Closest, in ', ...source] : [...source, ' says']),
    words('span', wordsAt(evidence, passages)),
  ]);
}

/** Why a claim was flagged or accepted, in the judge's words and the passage's. */
function grounds(claim: ClaimView, passages: readonly PassageView[]): Child[] {
  const { verdict, evidence, reason, closest, accepted } = claim;
  const against = verdict === 'contradicted' ? evidence : [];
  return [
    reason && words('span', reason, 'reason'),
    accepted && words('span', `The config accepts this: ${accepted}`, 'reason'),
    ...against.map((each) => quotation(each, passages, false)),
    against.length === 0 && closest && quotation(closest, passages, true),
  ];
}

export function claimList(stage: Stage, answer: AnswerView, claims: readonly ClaimView[]): Child {
  const passages = passagesOf(answer, stage.goldenCase);
  const items = claims.map((claim) => {
    const content = [claimLabel(claim), words('span', wordingOf(claim, answer)), ...grounds(claim, passages)];
    return element('li', { class: claimTone(claim) }, [
      stage.offer(button({ class: 'claim' }, content), { answer, reading: answer, claims: [claim] }),
      // A trace has no case in the config that an acceptance could name.
      ...(isFlagged(claim) && !stage.view.isAudit ? acceptControls(stage, answer, claim) : []),
    ]);
  });
  return items.length > 0 && element('ul', { class: 'claims' }, items);
}

/** Serious claims lead, and minor ones are folded. */
export function flaggedClaims(stage: Stage, answer: AnswerView): Child[] {
  const flagged = worstFirst(answer.claims.filter(isFlagged));
  const minor = flagged.filter(({ severity }) => severity === 'minor');
  return [
    claimList(stage, answer, flagged.slice(0, flagged.length - minor.length)),
    minor.length > 0 && fold('minor-claims', count(minor.length, 'minor flaw'), [claimList(stage, answer, minor)]),
  ];
}
