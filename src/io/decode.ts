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

/** What to tell the user about a file that is not UTF-8. If most of it is, every accent in it comes out damaged. */
export function encodingNotice(bytes: Uint8Array): { text: string; isDamaged: boolean } | undefined {
  const encoding = encodingOf(bytes);
  if (encoding.startsWith('utf-16') || isUtf8(bytes)) return undefined;
  const asUtf8 = new TextDecoder().decode(bytes);
  const isDamaged = /[^\p{ASCII}\ufffd]/u.test(asUtf8);
  const line = asUtf8.slice(0, asUtf8.indexOf('\ufffd')).split('\n').length;
  const fix = `Retype the stray character on line ${line}, and save it as UTF-8.`;
  if (encoding === 'utf-8')
    return { text: `marked as UTF-8, but a byte in it is not, and is lost. ${fix}`, isDamaged: true };
  const damage = ` That garbles its UTF-8 letters, as in "Ã¼". ${fix}`;
  return { text: `not UTF-8, so read as Windows-1252.${isDamaged ? damage : ''}`, isDamaged };
}

/** Undefined, which JSON cannot express, when the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
