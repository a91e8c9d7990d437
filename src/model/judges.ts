// What the rest of the program may know about each judge. How each one judges is in `judge/judges.ts`.

export interface JudgeRow {
  /** What a headline calls it. The default judge goes unnamed. */
  label?: string;
  /** Stands under every verdict that it gives. */
  caveat?: string;
  /** Whether it asks Claude, and so needs a key and costs money. */
  usesClaude: boolean;
  /** Whether its summary of an answer explains more than the verdicts do. */
  explains: boolean;
}

const ROWS = {
  claude: { usesClaude: true, explains: true },
  offline: {
    label: 'offline judge',
    caveat: 'The offline judge compares words: it flags some sound paraphrases and misses subtle contradictions.',
    usesClaude: false,
    explains: false,
  },
} satisfies Record<string, JudgeRow>;

export type JudgeName = keyof typeof ROWS;

export const JUDGES: Readonly<Record<JudgeName, JudgeRow>> = ROWS;
export const JUDGE_NAMES = Object.keys(ROWS) as [JudgeName, ...JudgeName[]];

/** The judge to use where nothing may be spent. */
export const FREE_JUDGE: JudgeName = 'offline';

export function describeJudge({ kind, model, thinking }: { kind: JudgeName; model: string | null; thinking: boolean }) {
  return `${model ?? `the ${JUDGES[kind].label ?? kind}`}${thinking ? ' with thinking' : ''}`;
}
