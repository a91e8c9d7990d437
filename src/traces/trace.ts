import { asList, isFields } from '../input/plain.js';
import type { Span } from './span.js';

/** Deeper than any framework nests its steps. It bounds the work when each span names the one before as its parent. */
const DEEPEST = 100;

const isEmpty = (value: unknown): boolean =>
  value === undefined || value === null || value === false || (isFields(value) && Object.keys(value).length === 0);

/** LangSmith writes a run's start and end apart, log events add to their span, and exports overlap. */
function merged(first: Span, second: Span): Span {
  const [main, extra] = first.isEvent && !second.isEvent ? [second, first] : [first, second];
  const known = Object.fromEntries(Object.entries(main).filter(([, value]) => !isEmpty(value)));
  const both = (key: 'input' | 'output') =>
    Array.isArray(main[key]) && Array.isArray(extra[key])
      ? [...asList(main[key]), ...asList(extra[key])]
      : (main[key] ?? extra[key]);
  return {
    ...extra,
    ...known,
    ...(main.isEvent && { input: both('input'), output: both('output') }),
    isEvent: main.isEvent === true,
    kind: main.kind === 'other' ? extra.kind : main.kind,
    attributes: { ...extra.attributes, ...main.attributes },
  };
}

/** Clocks in tracing SDKs are good to a millisecond. Within one, the order of the export is the better guide. */
const endOf = ({ start, end }: Span): number => Math.floor(end ?? start ?? 0);

/** The spans of one trace as a tree. */
export class Trace {
  /** In the order in which they ended. */
  readonly spans: Span[];
  readonly #byId = new Map<string, Span>();
  readonly #depths = new Map<Span, number>();

  constructor(pieces: readonly Span[]) {
    // An event that was exported twice would say everything twice.
    const events = new Map(pieces.filter(({ isEvent }) => isEvent).map((event) => [JSON.stringify(event), event]));
    const ordered = [
      ...[...events.values()].sort((a, b) => (a.start ?? 0) - (b.start ?? 0)),
      ...pieces.filter(({ isEvent }) => !isEvent),
    ];
    for (const span of ordered) {
      const earlier = span.id === undefined ? undefined : this.#byId.get(span.id);
      if (span.id !== undefined) this.#byId.set(span.id, earlier === undefined ? span : merged(earlier, span));
    }
    this.#joinNestedCalls();
    const ids = new Set(ordered.toReversed().flatMap(({ id }) => id ?? []));
    const inOrder = [...ids].reverse().flatMap((id) => this.#byId.get(id) ?? []);
    this.spans = [...inOrder, ...ordered.filter(({ id }) => id === undefined)];
    this.spans.sort((a, b) => endOf(a) - endOf(b) || Math.floor(a.start ?? 0) - Math.floor(b.start ?? 0));
  }

  /**
   * A framework and a provider's client may both record one model call, one inside the other, and either may lack its
   * content. The inner becomes the call, with what only the outer has.
   */
  #joinNestedCalls(): void {
    const calls = [...this.#byId].filter(([, span]) => span.kind === 'llm');
    const callIds = new Set(calls.map(([id]) => id));
    const nested = calls.filter(([id, { parent }]) => parent !== id && callIds.has(parent ?? ''));
    const depths = new Map(nested.map(([id, span]) => [id, this.ancestorsOf(span).length]));
    for (const [id, inner] of nested.sort(([a], [b]) => (depths.get(a) ?? 0) - (depths.get(b) ?? 0))) {
      const outer = this.#byId.get(inner.parent ?? '');
      if (outer?.id === undefined || (inner.start ?? 0) > (outer.end ?? Infinity)) continue;
      const { input = outer.input, output = outer.output, model = outer.model } = inner;
      this.#byId.set(id, { ...inner, input, output, model, attributes: { ...outer.attributes, ...inner.attributes } });
      this.#byId.set(outer.id, { ...outer, kind: 'other' });
    }
  }

  /** Whether the trace has no span above this one. Its parent may be in another service, or in no export. */
  isRoot({ parent }: Span): boolean {
    return !this.#byId.has(parent ?? '');
  }

  /** Outermost first. */
  ancestorsOf(span: Span): Span[] {
    const chain = new Set([span]);
    let parent = this.#byId.get(span.parent ?? '');
    while (parent !== undefined && !chain.has(parent) && chain.size <= DEEPEST) {
      chain.add(parent);
      parent = this.#byId.get(parent.parent ?? '');
    }
    return [...chain].slice(1).reverse();
  }

  get outermostFirst(): Span[] {
    for (const span of this.spans) {
      if (!this.#depths.has(span))
        this.#depths.set(span, span.kind === 'trace' || span.kind === 'row' ? -1 : this.ancestorsOf(span).length);
    }
    const depthOf = (span: Span) => this.#depths.get(span) ?? 0;
    return this.spans.toReversed().sort((a, b) => depthOf(a) - depthOf(b));
  }
}
