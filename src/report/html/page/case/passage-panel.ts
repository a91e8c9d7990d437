import { count } from '../../../../text/wording.js';
import type { CaseView, ClaimView, View } from '../../view.js';
import { highlight, type Term } from '../browse/search.js';
import { button, type Child, element, fill } from '../element.js';
import { badge, claimTone, isFlagged, worstFirst } from '../tones.js';
import { claimLabel } from './claim-list.js';
import { isExpected, missedIn } from './expected.js';
import { type Marked, passageBlock } from './passage-block.js';
import { type Choice, passagesOf, wordingOf } from './stage.js';

export interface PassagePanel {
  node: HTMLElement;
  /** Shows the passages that an answer was judged against, with the chosen claims' evidence marked and in view. */
  show(choice: Choice | undefined): void;
  /** Where there is no room beside the answers, makes the panel a sheet at the foot of the screen. */
  raise(): void;
  /** Whether the panel was a sheet or had the focus. It is no sheet afterwards. */
  lower(): boolean;
  focus(): void;
  /** Brings the evidence onto the screen, where the panel itself is partly off it. */
  reveal(): void;
  scrollToHit(): void;
}

const cramped = matchMedia('(width < 44rem)');

/** Each flagged claim is shown alone, so that a sibling's evidence is never taken for its own. */
function stepsOf(claims: readonly ClaimView[]): ClaimView[][] {
  const sorted = worstFirst(claims);
  const supported = sorted.filter((claim) => !isFlagged(claim));
  return [...sorted.filter(isFlagged).map((claim) => [claim]), ...(supported.length > 0 ? [supported] : [])];
}

function markedFor({ verdict, evidence, closest }: ClaimView): Marked[] {
  if (verdict !== 'unsupported' && evidence.length > 0) return evidence.map((each) => ({ ...each, kind: 'evidence' }));
  return (closest ? [closest] : evidence).map((each) => ({ ...each, kind: 'closest' }));
}

function conclusion({ verdict, accepted }: ClaimView, [mark]: readonly Marked[]): string {
  if (accepted !== undefined) return 'The support is an acceptance in the config.';
  if (verdict === 'supported')
    return mark ? 'The highlighted words state this.' : 'Its evidence is not in this report.';
  if (mark?.kind === 'evidence') return 'The highlighted words say otherwise.';
  return `No passage states this.${mark ? ' The closest words are outlined.' : ''}`;
}

export function createPassagePanel(
  view: View,
  goldenCase: CaseView,
  terms: readonly Term[],
  { onClose, onAccept }: { onClose(): void; onAccept(claim: ClaimView): void },
): PassagePanel {
  const title = element('h3');
  const chosen = element('div', { class: 'chosen', 'aria-live': 'polite' });
  const scroller = element('div', { class: 'scroller', role: 'group', 'aria-label': 'Passage texts', tabindex: '0' });
  const unfold = button({ class: 'link unfold' }, [], () => {
    node.classList.remove('unmarked');
    scroller.focus();
  });
  const node = element('aside', { class: 'card passages', 'aria-label': 'Passages' }, [
    element('header', {}, [title, button({ class: 'close' }, 'Close', onClose)]),
    chosen,
    unfold,
    scroller,
  ]);

  function blocks(choice: Choice | undefined, marked: readonly Marked[]): Child[] {
    const passages = passagesOf(choice?.reading, goldenCase);
    const isRetrieved = choice?.answer.passages !== undefined;
    const present = passages.map((passage, index) => {
      const mark =
        isRetrieved && index >= view.k ? badge(`expected, below the top ${view.k}`, 'bad') : badge('expected', 'good');
      return passageBlock(passage, {
        number: index + 1,
        badges: [isExpected(passage, goldenCase) && mark],
        marked: marked.filter((each) => each.passage === index),
      });
    });
    // The golden set or the base may hold the text of an expected passage that retrieval did not return.
    const known = [...goldenCase.passages, ...(choice?.answer.base?.passages ?? [])];
    const absent = (isRetrieved ? missedIn(passages, goldenCase, known) : []).map((passage) =>
      passageBlock(passage, { badges: [badge('expected, not retrieved', 'bad')] }),
    );
    return [passages.length === 0 && element('p', { class: 'aside' }, 'There are no passages.'), ...present, ...absent];
  }

  function titleOf(choice: Choice | undefined): Child[] {
    if (choice && choice.reading !== choice.answer) return ['Passages on the base'];
    if (!choice || view.variants.length === 1) return ['Passages'];
    return [
      choice.answer.passages ? 'Passages retrieved for ' : 'Passages for ',
      element('bdi', {}, choice.answer.variant),
    ];
  }

  /** Only the panel scrolls: `scrollIntoView` would also move the page, even as it opens. */
  function scrollTo(mark: HTMLElement | null): void {
    const room = Math.max(0, scroller.clientHeight - (mark?.offsetHeight ?? 0));
    scroller.scrollTop = mark ? mark.offsetTop - Math.max(room / 3, 40) : 0;
  }

  const leadingMark = () => scroller.querySelector<HTMLElement>('mark:not(.hit)');

  function show(choice: Choice | undefined, at = 0): void {
    const steps = stepsOf(choice?.claims ?? []);
    const claims = steps[at] ?? [];
    const [claim] = claims;
    const marked = claims.flatMap(markedFor);
    const turn = button({ class: 'link' }, `Next in this sentence (${at + 1} of ${steps.length})`, () => {
      show(choice, (at + 1) % steps.length);
      chosen.querySelector('button')?.focus({ preventScroll: true });
    });
    const canAccept = claim && isFlagged(claim) && choice?.reading === choice?.answer && !view.isAudit;
    const accept = canAccept && button({ class: 'link' }, 'Is the judge wrong?', () => onAccept(claim));
    fill(title, titleOf(choice));
    fill(
      chosen,
      choice &&
        claim &&
        element('div', { class: claimTone(claim) }, [
          element('p', {}, [claimLabel(claim), steps.length > 1 && turn, accept]),
          element(
            'p',
            { class: 'wording', dir: 'auto' },
            claims.map((each) => `“${wordingOf(each, choice.reading)}”`).join(' '),
          ),
          element('b', {}, conclusion(claim, marked)),
        ]),
    );
    fill(scroller, blocks(choice, marked));
    highlight(scroller, terms);

    // In a sheet, the top of an unmarked passage would pass for the evidence.
    const { length } = passagesOf(choice?.reading, goldenCase);
    node.classList.toggle('unmarked', claim !== undefined && marked.length === 0 && length > 0);
    unfold.textContent = `Read the ${length === 1 ? 'passage' : count(length, 'passage')}`;
    scrollTo(leadingMark());
  }

  const isSheet = () => cramped.matches && node.classList.contains('raised');
  return {
    node,
    show,
    raise: () => node.classList.toggle('raised', cramped.matches),
    lower() {
      const wasIn = isSheet() || node.contains(document.activeElement);
      node.classList.remove('raised');
      return wasIn;
    },
    focus: () => (isSheet() && node.classList.contains('unmarked') ? unfold : scroller).focus(),
    reveal() {
      if (!cramped.matches) (leadingMark() ?? chosen).scrollIntoView({ block: 'nearest' });
    },
    scrollToHit() {
      const hit = scroller.querySelector<HTMLElement>('mark.hit');
      if (hit) scrollTo(hit);
    },
  };
}
