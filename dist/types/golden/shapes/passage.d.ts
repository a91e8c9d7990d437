import type { Passage } from '../../model/case.js';
import { Mapping, type Value } from '../formats/value.js';
import { type Path, type PathReader } from './paths.js';
/** A passage that has an id only if one was written. */
export type WrittenPassage = Omit<Passage, 'id'> & {
    id?: string;
};
export declare function textAt(item: Mapping, names: readonly Path[], paths: PathReader): [Path, string] | undefined;
/** Text, an object with a text and metadata, or a record: an object with no text, whose JSON is the passage. */
export declare function passageOf(item: Value, paths: PathReader): WrittenPassage | undefined;
