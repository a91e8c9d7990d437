import { expect, it } from 'vitest';
import { pinToBase } from '../../src/settings/pinned.js';
import { settingsFor } from '../../src/settings/schema.js';

it("takes nothing from a pull request's config but the model that answers, the concurrency and the logging", () => {
  const own = Object.fromEntries(settingsFor('config').map((name) => [name, 'edited']));
  expect(pinToBase(own, { threshold: 0.9, concurrency: 2 }, {}).values).toEqual({
    threshold: 0.9,
    'answer-model': 'edited',
    concurrency: 'edited',
    verbose: 'edited',
  });
});

it('lists the edits that wait, without those that an input hides and without an address', () => {
  const base = { threshold: 0.9, 'min-recall': 0.5, 'on-missing-base': 'fail', k: 5 };
  const own = { threshold: 0.5, retriever: { url: 'https://me:secret@rag.example' }, k: 5 };
  expect(pinToBase(own, base, { threshold: 0.7 }).deferred).toEqual([
    'retriever',
    'min-recall from 0.5 to off',
    'on-missing-base removed',
  ]);
});
