import type { State } from '../../../model/states.js';
import type { PageAnswer } from '../page-data.js';
import { STATE_WORDS } from '../state-words.js';
import { usePage } from './hooks.js';
import { scoredResult } from './results.js';
import { Badge } from './tones.js';

export const StateBadge = ({ state }: { state: State }) => (
  <Badge mood={STATE_WORDS[state].mood}>{STATE_WORDS[state].label}</Badge>
);

/** How an answer stands against the base. */
export function ChangeBadge({ answer: { result, worseIn } }: { answer: PageAnswer }) {
  const { figures } = usePage();
  const { state, edits } = scoredResult(result) ?? {};
  if (state) return <StateBadge state={state} />;
  if (worseIn) return <Badge mood="bad">worse in {worseIn.map((key) => figures[key]).join(', ')}</Badge>;
  return edits?.length ? <Badge mood="news">changed</Badge> : null;
}
