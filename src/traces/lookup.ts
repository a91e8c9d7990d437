// The paths that users write in `fields` and `group-by`, read from a trace.

import { decoded } from '../input/literal.js';
import { readJsonPath } from '../input/path.js';
import { asFilledText, firstOf, looselyAt } from '../input/plain.js';
import type { Span } from './span.js';
import type { Trace } from './trace.js';

/** Where tools keep the attributes that an app gives them. */
const HOLDERS = [
  ...['', 'metadata.', 'extra.metadata.', 'tags.', 'traceloop.association.properties.', 'ai.telemetry.metadata.'],
  ...[
    'langfuse.',
    'langfuse.trace.metadata.',
    'metadata.attributes.',
    'metadata.resourceAttributes.',
    'request.metadata.',
    'vars.',
  ],
];

function inSpan({ input, output, attributes }: Span, path: string): unknown {
  // The span's own names come last, so that a path can be copied from the export as it stands.
  return (
    readJsonPath(attributes, path) ?? readJsonPath({ input, output, inputs: input, outputs: output, attributes }, path)
  );
}

/** The values at a path: one from each span that the path names first, or else that of the outermost span with one. */
export function mappedIn(outermostFirst: readonly Span[], path: string): unknown[] {
  const named = outermostFirst.filter(({ name }) => name !== undefined && path.startsWith(`${name}.`)).reverse();
  const values = named.map((span) => inSpan(span, path.slice((span.name ?? '').length + 1)));
  const found = values.some((value) => value !== undefined)
    ? values
    : [firstOf(outermostFirst, (span) => inSpan(span, path))];
  return found.filter((value) => value !== undefined);
}

/** The same, but a path that names no span gives a value from every span that has one, and is within no other that has. */
export function everyMappedIn(trace: Trace, path: string): unknown[] {
  const holders = new Set(trace.spans.filter((span) => inSpan(span, path) !== undefined));
  const isNamed = trace.spans.some(({ name }) => name !== undefined && path.startsWith(`${name}.`));
  if (isNamed || [...holders].some(({ id }) => id === undefined)) return mappedIn(trace.outermostFirst, path);
  const outermost = [...holders].filter((span) => !trace.ancestorsOf(span).some((outer) => holders.has(outer)));
  return [
    ...new Map(outermost.map((span) => inSpan(span, path)).map((value) => [JSON.stringify(value), value])).values(),
  ];
}

function asLabel(given: unknown): string | undefined {
  const value = decoded(given);
  if (Array.isArray(value)) return asFilledText(value.flatMap((item) => asLabel(item) ?? []).join(', '));
  return typeof value === 'boolean' ? String(value) : asFilledText(value);
}

export function attributesIn(outermostFirst: readonly Span[], names: readonly string[]): Record<string, string> {
  const entries = names.flatMap((name) => {
    const value =
      firstOf(outermostFirst, (span) =>
        firstOf(HOLDERS, (holder) => asLabel(readJsonPath(span.attributes, holder + name))),
      ) ?? firstOf(outermostFirst, (span) => asLabel(looselyAt(span.attributes, name)));
    return value === undefined ? [] : [[name, value] as const];
  });
  return Object.fromEntries(entries);
}
