import { hash } from 'node:crypto';
import { posix } from 'node:path';
import { splitSentences } from '../judge/sentences.js';
import type { WrittenCase } from '../model/case.js';
import { isQuotable, lettersOf } from '../text/quotation.js';
import { type SourcePassage, slugOf } from './documents/cut.js';
import { mainSentence, type SourceSentence, type WrittenDraft } from './draft.js';

export const MODEL_WRITTEN = 'model-written';

/** A case as the golden file has it. */
export type GeneratedCase = Pick<WrittenCase, 'id' | 'query' | 'history' | 'expected_facts' | 'tags' | 'origin'> &
  Partial<Pick<WrittenCase, 'answerable' | 'expected_passages'>> & {
    passages: Pick<SourcePassage, 'id' | 'title' | 'text'>[];
  };

/** The sentence, with as many of its neighbours as it takes to tell it from other passages' sentences. */
function quotationOf({ passage: { text }, start, end }: SourceSentence): string {
  const sentences = splitSentences(text);
  const before = sentences.filter((other) => other.start < start);
  const after = sentences.filter((other) => other.end > end);
  let [from, to] = [start, end];
  while (!isQuotable(text.slice(from, to)) && before.length + after.length > 0) {
    if (before.length > 0) from = before.pop()?.start ?? from;
    else to = after.shift()?.end ?? to;
  }
  return text.slice(from, to);
}

/**
 * Retrieval is expected by quotation and not by id, since the team's own retriever cuts and names the documents in its
 * own way.
 */
function quotationsOf({ facts }: WrittenDraft): string[] {
  const all = [...new Set(facts.flatMap(mainSentence).map(quotationOf))];
  return all.filter((quotation) => !all.some((other) => other !== quotation && other.includes(quotation)));
}

export function toCase(draft: WrittenDraft, model: string): GeneratedCase {
  const { kind, query, history, passages, facts } = draft;
  const files = [...new Set(passages.slice(0, kind === 'unanswerable' ? 1 : undefined).map(({ file }) => file))];
  const mark = hash('sha256', lettersOf(`${history[0]?.content ?? ''} ${query}`)).slice(0, 6);
  return {
    id: `${slugOf(posix.parse(files[0] ?? '').name) || 'case'}-${mark}`,
    ...(history.length > 0 && { history }),
    query,
    ...(kind === 'unanswerable'
      ? { answerable: false }
      : { expected_facts: facts.map(({ text }) => text), expected_passages: quotationsOf(draft) }),
    tags: [MODEL_WRITTEN, kind],
    origin: `Written by ${model} from ${files.join(' and ')}`,
    passages: passages.map(({ id, title, text }) => ({ id, title, text })),
  };
}
