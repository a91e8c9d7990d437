import type { RetrievedPassage } from '../model/result.js';

/** A variant's answer to one case in one repeat. What it `retrieved` replaces the case's passages. */
export type Answered = { retrieved?: RetrievedPassage[] } & (
  | { ok: true; answer: string; ms: number | null }
  | { ok: false; error: string; needsKey?: true }
);
