// An assistant behind an HTTP endpoint that quotes its documents, which a test can edit.
import { serve } from '../fakes/server.js';
import { project, started } from './project.js';

export const PAGES = {
  'pricing.md': 'The Pro plan costs $7 a month. Prices include tax.',
  'refunds.md': 'Refunds are paid within 10 days. They go to the original card.',
  'trial.md': 'The trial lasts 14 days. It needs no card.',
};

/** It retrieves the page whose name the question has a word for, and answers with that page's first sentence. */
export async function docsBot(files) {
  const bot = { pages: { ...PAGES }, alter: (answer, _query) => answer };
  const topics = { 'pricing.md': /pro\b/i, 'refunds.md': /refund/i, 'trial.md': /trial/i, 'gifts.md': /gift/i };
  const endpoint = await started(
    serve(({ bytes }) => {
      const { query } = JSON.parse(bytes);
      const id = Object.keys(bot.pages).find((name) => topics[name].test(query));
      const text = bot.pages[id];
      const answer = bot.alter(text?.split(/(?<=\.) /)[0] ?? "I don't know.", query);
      return { body: { answer, passages: text ? [{ id, text }] : [] } };
    }),
  );
  const config = `variants:\n  - {name: bot, url: "${endpoint.url}"}\n`;
  const repository = await project(undefined, { ...files, 'faithgate.yml': config + (files['faithgate.yml'] ?? '') });
  return {
    ...repository,
    bot,
    /** A run of the base branch, through the bundle. */
    merge: (...flags) =>
      repository.cli(['run', '--as-base', '--base-report', 'base/report.json', '--out', 'base', ...flags]),
    pull: (...flags) => repository.cli(['run', '--base-report', 'base/report.json', ...flags]),
  };
}
