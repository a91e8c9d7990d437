// What the reader has marked: claims to accept, labels for answers, and answers to promote.
import { useMemo, useState } from 'preact/hooks';
import type { ReportCase } from '../../../../model/case.js';
import type { PageAnswer, PageCase, PageData } from '../../page-data.js';
import { requiredContext, useWindowEvent } from '../hooks.js';
import { answerPrint, claimPrint, hasMarks, type MarkedAnswer, type ReviewNote } from './notes.js';

export interface Review {
  /** In the order of the report's cases. */
  marked: ReadonlyMap<PageAnswer, MarkedAnswer>;
  /** Unsaved labels of answers that an earlier run's page showed. */
  earlier: readonly ReviewNote[];
  /** Whether the marks will outlast a reload. A sandboxed viewer has no storage. */
  isKept: boolean;
  isMarked(answer: PageAnswer): boolean;
  edit(goldenCase: ReportCase, answer: PageAnswer, change: Partial<ReviewNote>): void;
  onLabelsSaved(): void;
  /** Removes every mark, and returns a function that brings them back. */
  clear(): () => void;
}

export const [ReviewContext, useReview] = requiredContext<Review>();

const STORAGE_KEY = `faithgate review of ${location.pathname}`;

function loadNotes(): { notes: ReviewNote[]; isKept: boolean } {
  try {
    return { notes: JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '[]'), isKept: true };
  } catch {
    return { notes: [], isKept: false };
  }
}

/** Returns whether the browser took them. */
function storeNotes(notes: readonly ReviewNote[]): boolean {
  try {
    if (notes.length > 0) localStorage.setItem(STORAGE_KEY, JSON.stringify(notes));
    else localStorage.removeItem(STORAGE_KEY);
    return true;
  } catch {
    return false;
  }
}

function sortNotes(notes: readonly ReviewNote[], cases: readonly PageCase[]): Pick<Review, 'marked' | 'earlier'> {
  const ids = new Set(notes.map((note) => note.case));
  const unplaced = new Set(notes);
  const marked = new Map<PageAnswer, MarkedAnswer>();
  for (const { goldenCase, answers } of cases.filter((entry) => ids.has(entry.goldenCase.id))) {
    for (const answer of answers) {
      const print = answerPrint(goldenCase, answer);
      const stored = notes.find(
        (note) => note.case === goldenCase.id && note.variant === answer.variant && note.answer === print,
      );
      if (!stored) continue;
      unplaced.delete(stored);
      const claims = answer.result.claims.map(claimPrint);
      const note = { ...stored, accepted: stored.accepted.filter(({ claim }) => claims.includes(claim)) };
      if (hasMarks(note)) marked.set(answer, { goldenCase, answer, note });
    }
  }
  return { marked, earlier: [...unplaced].filter(({ unsaved }) => unsaved) };
}

export function useReviewState({ cases }: PageData): Review {
  const [{ notes, isKept }, setStored] = useState(loadNotes);
  const { marked, earlier } = useMemo(() => sortNotes(notes, cases), [notes, cases]);
  const present = [...marked.values()].map(({ note }) => note);
  const store = (next: ReviewNote[]) => setStored({ notes: next, isKept: storeNotes(next) });
  // Cases opened in other tabs add to the same review.
  useWindowEvent('storage', ({ key }) => key === STORAGE_KEY && setStored(loadNotes()));

  return {
    marked,
    earlier,
    isKept,
    isMarked: (answer) => marked.has(answer),
    edit(goldenCase, answer, change) {
      const old = marked.get(answer)?.note;
      const blank = {
        case: goldenCase.id,
        variant: answer.variant,
        answer: answerPrint(goldenCase, answer),
        accepted: [],
      };
      const note = { ...(old ?? blank), ...change };
      store([...earlier, ...present.filter((each) => each !== old), note].filter(hasMarks));
    },
    onLabelsSaved() {
      const saved = present.map(({ unsaved, ...note }) => note);
      // The earlier labels stay for as long as this page is open, in case the reader cancels the download.
      setStored({ notes: [...earlier, ...saved], isKept: storeNotes(saved) });
    },
    clear() {
      store([]);
      return () => store(notes);
    },
  };
}
