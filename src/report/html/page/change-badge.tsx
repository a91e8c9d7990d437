import type { PageAnswer } from '../page-data.js';
import { usePage } from './hooks.js';
import { Badge } from './tones.js';

/** How an answer stands against the base. */
export function ChangeBadge({ answer: { shift, worseIn } }: { answer: PageAnswer }) {
  const { figures } = usePage();
  if (shift) return <Badge mood={shift === 'fixed' ? 'good' : 'bad'}>{shift}</Badge>;
  return worseIn ? <Badge mood="bad">worse in {worseIn.map((key) => figures[key]).join(', ')}</Badge> : null;
}
