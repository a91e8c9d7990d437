import { DROP_REASONS, type DropReason } from '../generate/draft.js';
import { costLine } from '../report/headline.js';
import { count } from '../text/wording.js';
import type { Generated } from './generate.js';

function countKinds({ cases }: Generated): string {
  const amounts = new Map<string, number>();
  for (const {
    tags: [, kind = ''],
  } of cases)
    amounts.set(kind, (amounts.get(kind) ?? 0) + 1);
  return [...amounts]
    .sort((a, b) => b[1] - a[1])
    .map(([kind, amount]) => `${amount} ${kind}`)
    .join(', ');
}

function losses({ dropped, errors }: Generated): string[] {
  const reasons = (Object.keys(DROP_REASONS) as DropReason[]).flatMap((reason) =>
    dropped[reason] ? `${dropped[reason]} ${DROP_REASONS[reason]}` : [],
  );
  return [
    ...(reasons.length > 0 ? [`Drafts dropped: ${reasons.join('; ')}.`] : []),
    ...(errors.length > 0 ? [`${count(errors.length, 'request')} failed. The first: ${errors[0]}`] : []),
  ];
}

function shortfall({ cases, wanted, isTopUp, stopped, errors }: Generated): string[] {
  const missing = wanted - cases.length;
  if (missing === 0) return [];
  if (stopped === undefined && errors.length === 0) {
    return isTopUp
      ? ['Only documents that had no case were asked about. For more on the others, give --cases.']
      : ['The documents have nothing more to ask about.'];
  }
  return [...(stopped ? [stopped] : []), `For the rest, run it again${isTopUp ? '' : ` with --cases ${missing}`}.`];
}

function uncovered({ documentsWithoutCase: files, estimate }: Generated): string[] {
  const has = estimate ? 'would have' : files.length > 1 ? 'have' : 'has';
  if (files.length === 0) return ['', `Every document ${has} a case.`];
  return ['', `${count(files.length, 'document')} ${has} no case:`, ...files.map((file) => `  ${file}`)];
}

function nextSteps({ cases, file, isInGoldenSet, recordedIn, hasVariants }: Generated): string[] {
  if (cases.length === 0) return [];
  const steps = [
    `Read ${file}. A model wrote the cases: correct or delete those that you would not keep.`,
    ...(isInGoldenSet ? [] : [`Add ${file} to "golden" in faithgate.yml.`]),
    hasVariants ? [] : 'Add your system under "variants" in faithgate.yml, so that it answers them.',
    recordedIn ? `The cases in ${recordedIn} have recorded answers. Delete that file if it has only samples.` : [],
    'Try them: faithgate run',
  ].flat();
  return ['', ...steps.map((step, index) => `${index + 1}. ${step}`)];
}

/** What was done and what to do next, for the user. */
export function describeGeneration(generated: Generated): string {
  const { cases, unsent, file, documents, estimate } = generated;
  const read = `Read ${count(documents, 'document')}.`;
  const lines = estimate
    ? [
        `${read} Up to ${count(cases.length + unsent, 'case')} would be added to ${file}.`,
        `${costLine(generated)} Each draft that is dropped adds a request.`,
      ]
    : [
        cases.length > 0
          ? `${read} Added ${count(cases.length, 'case')} to ${file}: ${countKinds(generated)}.`
          : `${read} No case was added.`,
        ...losses(generated),
        `Cost: ${costLine(generated)}.`,
        ...shortfall(generated),
        ...nextSteps(generated),
      ];
  return `${[...lines, ...uncovered(generated)].join('\n')}\n`;
}
