// What the reader has marked: claims to accept, and labels for answers.
import type { Label } from '../../../../model/case.js';
import type { AnswerView, CaseView, ClaimView, View } from '../../view.js';
import { passagesOf, wordingOf } from '../case/stage.js';

export interface Note {
  goldenCase: CaseView;
  answer: AnswerView;
  label?: Label;
  /** The claims to accept, each with the reader's reason. */
  reasons: Map<ClaimView, string>;
}

export interface Review {
  /** In the order of the report's cases. */
  notes(): Note[];
  has(answer: AnswerView): boolean;
  noteOn(answer: AnswerView): Readonly<Note> | undefined;
  edit(goldenCase: CaseView, answer: AnswerView, change: (note: Note) => void): void;
  clear(): void;
  /** Whether the marks will outlast a reload. A sandboxed viewer has no storage. */
  isKept(): boolean;
  onChange(listener: () => void): void;
}

/** A note as the browser keeps it, with fingerprints in place of the report's words. */
interface StoredNote {
  case: string;
  variant: string;
  answer: number;
  label?: Label;
  accepted: { claim: number; reason: string }[];
}

function fingerprint(...texts: string[]): number {
  let hash = 0;
  for (const text of texts)
    for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) | 0;
  return hash;
}

const answerPrints = new WeakMap<AnswerView, number>();

/** The next run overwrites the file, and a mark must never pass to an answer that the reader has not seen. */
function answerPrint(goldenCase: CaseView, answer: AnswerView): number {
  const retrieved = passagesOf(answer, goldenCase).filter(({ from }) => from !== 'acceptance');
  const print =
    answerPrints.get(answer) ?? fingerprint(goldenCase.query, answer.text, ...retrieved.map(({ text }) => text));
  answerPrints.set(answer, print);
  return print;
}

const claimPrint = (claim: ClaimView, answer: AnswerView): number =>
  fingerprint(String(claim.start), claim.verdict, wordingOf(claim, answer));

const toStored = ({ goldenCase, answer, label, reasons }: Note): StoredNote => ({
  case: goldenCase.id,
  variant: answer.variant,
  answer: answerPrint(goldenCase, answer),
  label,
  accepted: [...reasons].map(([claim, reason]) => ({ claim: claimPrint(claim, answer), reason })),
});

function fromStored(stored: StoredNote, { cases }: View): Note | undefined {
  const goldenCase = cases.find(({ id }) => id === stored.case);
  const answer = goldenCase?.answers.find(({ variant }) => variant === stored.variant);
  if (!goldenCase || !answer || answerPrint(goldenCase, answer) !== stored.answer) return undefined;
  const reasons = stored.accepted.flatMap(({ claim: print, reason }): [ClaimView, string][] => {
    const claim = answer.claims.find((each) => claimPrint(each, answer) === print);
    return claim ? [[claim, reason]] : [];
  });
  return { goldenCase, answer, label: stored.label, reasons: new Map(reasons) };
}

export function createReview(view: View): Review {
  const key = `faithgate review of ${location.pathname}`;
  const notes = new Map<AnswerView, Note>();
  const listeners: (() => void)[] = [];
  let isKept = true;

  function put(note: Note): void {
    if (note.label || note.reasons.size > 0) notes.set(note.answer, note);
    else notes.delete(note.answer);
  }

  function withStorage(use: (storage: Storage) => void): void {
    try {
      use(localStorage);
    } catch {
      isKept = false;
    }
    for (const listener of listeners) listener();
  }

  const load = () =>
    withStorage((storage) => {
      const stored: StoredNote[] = JSON.parse(storage.getItem(key) ?? '[]');
      notes.clear();
      for (const note of stored.map((each) => fromStored(each, view))) if (note) put(note);
    });
  const save = () =>
    withStorage((storage) => {
      if (notes.size > 0) storage.setItem(key, JSON.stringify([...notes.values()].map(toStored)));
      else storage.removeItem(key);
    });

  load();
  // Cases opened in other tabs add to the same review.
  addEventListener('storage', (event) => event.key === key && load());
  return {
    notes: () => view.cases.flatMap(({ answers }) => answers.flatMap((answer) => notes.get(answer) ?? [])),
    has: (answer) => notes.has(answer),
    noteOn: (answer) => notes.get(answer),
    edit(goldenCase, answer, change) {
      const note = notes.get(answer) ?? { goldenCase, answer, reasons: new Map() };
      change(note);
      put(note);
      save();
    },
    clear() {
      notes.clear();
      save();
    },
    isKept: () => isKept,
    onChange: (listener) => listeners.push(listener),
  };
}
