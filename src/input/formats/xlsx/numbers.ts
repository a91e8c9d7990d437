// A workbook keeps a number and its format apart. Its author saw 15%, and the file holds 0.15.
import { format, isDateFormat, isValidFormat } from 'numfmt';
import { walkXml } from './xml.js';

const DATE = 'yyyy-mm-dd';
/** The formats that a workbook names by number alone. */
const BUILT_IN = new Map<number, string>([
  ...['0', '0.00', '#,##0', '#,##0.00'].map((pattern, at) => [1 + at, pattern] as const),
  ...['0%', '0.00%', '0.00E+00', '# ?/?', '# ??/??'].map((pattern, at) => [9 + at, pattern] as const),
  ...['#,##0', '#,##0', '#,##0.00', '#,##0.00'].map((pattern, at) => [37 + at, `${pattern};(${pattern})`] as const),
  [46, '[h]:mm:ss'],
]);
const isBuiltInDate = (id: number): boolean =>
  (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || id === 45 || id === 47 || (id >= 50 && id <= 58);

/** The number format of each cell style, by its index. Undefined is General. */
export function readNumberFormats(stylesXml: string): (string | undefined)[] {
  const custom = new Map<number, string | undefined>();
  const ids: number[] = [];
  let parent = '';
  walkXml(stylesXml, {
    open(tag, attribute) {
      if (['numFmts', 'cellStyleXfs', 'cellXfs', 'dxfs'].includes(tag)) parent = tag;
      if (tag === 'numFmt' && parent === 'numFmts') custom.set(Number(attribute('numFmtId')), attribute('formatCode'));
      if (tag === 'xf' && parent === 'cellXfs') ids.push(Number(attribute('numFmtId')));
    },
  });
  const patterns = ids.map((id) => custom.get(id) ?? BUILT_IN.get(id) ?? (isBuiltInDate(id) ? DATE : undefined));
  return patterns.map((pattern) =>
    pattern && !/^(general|@)$/i.test(pattern) && isValidFormat(pattern) ? pattern : undefined,
  );
}

const DAY_MS = 86_400_000;
const DAYS_TO_1970 = { from1900: 25_569, from1904: 24_107 };
const DURATION = /\[(h+|m+|s+)\]/i;

/** A date is written as 2026-03-01 whatever its format, since 03/01/26 reads two ways. Below 1, it is a time of day. */
export function dateText(date: Date): string {
  if (date.getUTCFullYear() >= 1900) return date.toJSON()?.replace('T00:00:00.000Z', '') ?? '';
  return new Date(date.getTime() + 500).toJSON()?.slice(11, 19).replace(/:00$/, '') ?? '';
}

/** A number as the sheet shows it. */
export function numberText(number: number, pattern: string | undefined, countsFrom1904: boolean): string {
  if (pattern === undefined) return String(number);
  if (!isDateFormat(pattern) || DURATION.test(pattern))
    return format(pattern, number, { throws: false }).trim() || String(number);
  const days = countsFrom1904 && number >= 1 ? DAYS_TO_1970.from1904 : DAYS_TO_1970.from1900;
  return dateText(new Date(Math.round((number - days) * DAY_MS)));
}
