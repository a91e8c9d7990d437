import { type Span } from '../span.js';
import { type Fields } from '../values.js';
export interface SpanEvent {
    name: string;
    /** Its attributes and its body together. */
    fields: Fields;
}
type Meaning = Pick<Span, 'kind' | 'name' | 'input' | 'output' | 'model' | 'isPartial'>;
export declare function interpret(own: Fields, events: readonly SpanEvent[], name: string | undefined, hasDropped?: boolean): Meaning;
export {};
