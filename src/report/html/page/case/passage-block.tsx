import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Evidence } from '../../../../model/claim.js';
import { type EvidencePassage, isMetadata } from '../results.js';
import type { Stretch } from '../stretch.js';
import { Badge } from '../tones.js';
import { type Highlight, UserText } from '../words.js';
import { RecordText, recordLines } from './record.js';

/** `closest` is the nearest that the passages come to a claim, and is marked so as not to look like support. */
export interface MarkedEvidence extends Evidence {
  kind: 'evidence' | 'closest';
}

interface PassageBlockProps {
  passage: EvidencePassage;
  /** The number by which an answer would cite the passage. */
  number?: number;
  marked?: readonly MarkedEvidence[];
  badge?: ComponentChildren;
}

const highlight = ({ kind }: MarkedEvidence, { start, end }: Stretch): Highlight => ({
  start,
  end,
  wrap: (words) => <mark class={kind}>{words}</mark>,
});

export function PassageBlock({ passage, number, marked = [], badge }: PassageBlockProps) {
  const { id, text, metadata, from, reason } = passage;
  const lines = useMemo(() => recordLines(text), [text]);
  const evidence = marked.map((each) => highlight(each, each));
  const inMetadata = (name: string, { length }: string) =>
    marked.flatMap((each) =>
      isMetadata(each) && each.field === name ? highlight(each, { start: 0, end: length }) : [],
    );
  return (
    <section class={from === 'acceptance' ? 'passage acceptance' : 'passage'}>
      {from === 'acceptance' ? (
        <h4>Accepted in the config</h4>
      ) : (
        <h4>
          {number !== undefined && !from && id !== `P${number}` && <span class="number">{number}</span>}
          {id && <UserText as="bdi" text={id} />}
          {from && <Badge>from an earlier turn</Badge>}
          {badge}
        </h4>
      )}
      {metadata && (
        <dl>
          {Object.entries(metadata).map(([name, value]) => (
            <div>
              <dt dir="auto">{name}</dt>
              <UserText as="dd" text={value} layers={[inMetadata(name, value)]} />
            </div>
          ))}
        </dl>
      )}
      {lines ? (
        <RecordText text={text} lines={lines} evidence={evidence} />
      ) : (
        <UserText as="p" class="text" text={text} layers={[evidence]} />
      )}
      {reason && <p class="aside" dir="auto">{`Reason: ${reason}`}</p>}
    </section>
  );
}
