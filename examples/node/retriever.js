import { readdirSync, readFileSync } from 'node:fs';
import { overlap } from './keywords.js';

const folder = new URL('../docs/', import.meta.url);
const documents = readdirSync(folder)
  .sort()
  .map((id) => ({ id, text: readFileSync(new URL(id, folder), 'utf8').trim() }));

/** The k documents that share the most keywords with the query, best first. */
export function retrieve(query, k) {
  return documents
    .filter(({ text }) => overlap(query, text) > 0)
    .sort((a, b) => overlap(query, b.text) - overlap(query, a.text))
    .slice(0, k);
}
