/// <reference path="./saxen.d.ts" />
import { Parser } from 'saxen';

export type Attribute = (name: string) => string | undefined;

export interface XmlListener {
  open?(tag: string, attribute: Attribute): void;
  /** `text` is what the element held since its last child. */
  close?(tag: string, text: string): void;
}

/** Some programs write `x:row` for `row`. */
const unprefixed = (name: string): string => name.slice(name.indexOf(':') + 1);

/** Goes through the elements without building a tree. Throws for XML that is not well formed. */
export function walkXml(xml: string, { open, close }: XmlListener): void {
  let text = '';
  const parser = new Parser();
  parser.on('openTag', (tag, attributes, decode) => {
    text = '';
    open?.(unprefixed(tag), (name) => {
      const all = attributes();
      const key = name in all ? name : Object.keys(all).find((each) => unprefixed(each) === name);
      return key === undefined ? undefined : decode(all[key] ?? '');
    });
  });
  parser.on('text', (piece, decode) => {
    text += decode(piece);
  });
  parser.on('cdata', (piece) => {
    text += piece;
  });
  parser.on('closeTag', (tag) => {
    close?.(unprefixed(tag), text);
    text = '';
  });
  parser.parse(xml);
}
