// Reads a reply through the user's own JavaScript module.
import type { Mapper } from '../../../input/mapper/mapper.js';
import { type Fields, isFields } from '../../../input/plain.js';
import { Misfit } from '../protocol.js';
import { readDialect } from './dialects/dialects.js';
import { checkNoTokenLimit } from './endings.js';
import { DONE, type Events, type ReplyEvent } from './events.js';

/** An event's data. The name of a server-sent event goes under `event`, unless the data has one itself. */
function forModule({ name, json }: ReplyEvent): unknown {
  if (name === undefined) return json;
  return isFields(json) ? { event: name, ...json } : { event: name, data: json };
}

/** A module picks the answer, but cannot make a cut one whole. */
function checkEnding(events: Events): void {
  try {
    if (!readDialect(events)) checkNoTokenLimit(events);
  } catch (error) {
    if (!(error instanceof Misfit)) throw error;
  }
}

/** What the module makes of the reply, in the fields of faithgate's own protocol. */
export async function fieldsByModule(events: Events, mapper: Mapper): Promise<Fields> {
  checkEnding(events);
  const mapped = await mapper.map(
    events.isStream ? events.list.filter(({ name }) => name !== DONE).map(forModule) : events.list[0]?.json,
  );
  if (!mapped.ok) throw new Misfit(`gave a reply that could not be read: ${mapped.error}`);
  if (isFields(mapped.value)) return mapped.value;
  throw new Misfit(`gave a reply for which ${mapper.name} returned no object. Return {answer, passages}.`);
}
