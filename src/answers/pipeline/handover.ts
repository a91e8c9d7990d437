import type { Endpoint } from '../../settings/sources.js';
import { asUnnamed, Numbering } from './place-ids.js';
import type { PipelineOptions, PipelineReply, UnsettledReply } from './protocol.js';

/** What only several replies show about a pipeline. */
interface Habits {
  returnsPassages: boolean;
  numbering: Numbering;
}

/** Kept from call to call, so that a case which is asked again alone is read as it was among the others. */
const habitsByEndpoint = new WeakMap<Endpoint, Habits>();

/** Hands each reply to `onReply` once. One whose meaning depends on the pipeline's habits waits until they are known. */
export class Handover {
  private readonly habits: Habits;
  private readonly arrivedIds = new Set<string>();
  private readonly waiting = new Map<string, UnsettledReply>();

  constructor(
    endpoint: Endpoint,
    private readonly onReply: PipelineOptions['onReply'],
  ) {
    this.habits = habitsByEndpoint.get(endpoint) ?? { returnsPassages: false, numbering: new Numbering() };
    habitsByEndpoint.set(endpoint, this.habits);
  }

  add(id: string, unsettled: UnsettledReply): void {
    if (this.arrivedIds.has(id)) return;
    this.arrivedIds.add(id);
    this.waiting.set(id, unsettled);

    const { reply } = unsettled;
    const passages = reply.ok ? reply.passages : undefined;
    if (passages) {
      this.habits.returnsPassages = true;
      this.habits.numbering.note(passages);
    }
    // Only a reply with passages can settle those that came before it.
    for (const [candidate, held] of passages ? this.waiting : [[id, unsettled] as const]) {
      if (!this.isAmbiguous(held)) this.release(candidate, held);
    }
  }

  /** Hands over what is still waiting, since no more will be learnt. */
  end(): void {
    for (const [id, unsettled] of this.waiting) this.release(id, unsettled);
  }

  private isAmbiguous({ reply, ifPassagesAreSeen }: UnsettledReply): boolean {
    if (ifPassagesAreSeen) return !this.habits.returnsPassages;
    return reply.ok && !this.habits.numbering.isKnown && (reply.passages ?? []).some(({ unnamed }) => !unnamed);
  }

  private release(id: string, unsettled: UnsettledReply): void {
    this.waiting.delete(id);
    this.onReply(id, this.settled(unsettled));
  }

  private settled({ reply, ifPassagesAreSeen }: UnsettledReply): PipelineReply {
    if (ifPassagesAreSeen && this.habits.returnsPassages) return ifPassagesAreSeen;
    if (!reply.ok || !reply.passages || !this.habits.numbering.isByPlace) return reply;
    return { ...reply, passages: asUnnamed(reply.passages) };
  }
}
