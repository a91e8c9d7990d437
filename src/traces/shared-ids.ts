// Finds the ids that a log gives to several exchanges, such as a conversation's. Copies of one exchange share an id too.
import type { Census } from './census.js';
import type { Export } from './export.js';
import { rankOf } from './rank.js';

/** The ranks of those ids. It reads the export again, so it is called only when the census saw an id repeated. */
export async function findSharedIds(source: Export, census: Census): Promise<Set<number>> {
  const firstExchanges = new Map<number, number>();
  const shared = new Set<number>();
  await source.read((id, entry) => {
    const rank = rankOf(id);
    const exchange = census.spansOf(rank) > 1 && !shared.has(rank) ? entry.exchange?.() : undefined;
    if (exchange === undefined) return;
    const first = firstExchanges.get(rank);
    if (first === undefined) firstExchanges.set(rank, rankOf(exchange));
    else if (first !== rankOf(exchange)) {
      shared.add(rank);
      firstExchanges.delete(rank);
    }
  });
  return shared;
}
