import { isUtf8 } from 'node:buffer';

export function encodingOf(bytes: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252' {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return (first === 0xef && second === 0xbb) || isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}

/** A file's text without its byte-order mark and with LF line ends, so that every way of saving it reads the same. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  // Unless it is streaming, Node 20 decodes Windows-1252 as Latin-1, which loses the euro sign and curly quotes.
  return new TextDecoder(encoding).decode(bytes, { stream: encoding === 'windows-1252' }).replace(/\r\n?/g, '\n');
}

/** Undefined, which JSON cannot express, when the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
