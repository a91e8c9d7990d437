const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];

/** The spellings of a day that can mean only one. `03/01/2026` is not among them. */
const DAYS = [
  /^(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)/,
  /^(?<year>20\d\d)(?<month>\d\d)(?<day>\d\d)/,
  /^(?<day>\d\d?)\.(?<month>\d\d?)\.(?<year>\d{4})/,
  /^(?:[a-z]{3,9},? )?(?<day>\d\d?)[ /-](?<month>[a-z]{3,9})[ /-](?<year>\d{4})/i,
  /^(?:[a-z]{3,9},? )?(?<month>[a-z]{3,9})\.? (?<day>\d\d?),? (?<year>\d{4})/i,
];
const CLOCK = /^(?:[T:_]|,? (?:at )?)?(\d\d?):?(\d\d)(?::?(\d\d(?:[.,]\d+)?))?\s?([AP]M)?/i;
/** An offset may be followed by its zone's name. A name alone, such as IST, can mean several. */
const ZONE = /^ ?(?:Z|UTC|GMT)?(?:([+-])(\d\d?):?(\d\d)?(?: ?[A-Z]{3,4}| ?[[(].*[\])])?)?$/i;

/** Milliseconds since 1970, or undefined when the text names no time or more than one. Without a zone, it is in UTC. */
export function parseTime(written: string): number | undefined {
  const text = written.trim();
  const date = DAYS.find((pattern) => pattern.test(text))?.exec(text);
  if (!date?.groups) return undefined;
  const { year, month = '', day } = date.groups;
  const [clock = '', hours = '0', minutes = '0', seconds = '0', half] = CLOCK.exec(text.slice(date[0].length)) ?? [];
  const zone = ZONE.exec(text.slice(date[0].length + clock.length));
  if (zone === null) return undefined;

  const monthIndex = /\d/.test(month) ? Number(month) - 1 : MONTHS.indexOf(month.slice(0, 3).toLowerCase());
  const hour = half === undefined ? Number(hours) : (Number(hours) % 12) + (half.toUpperCase() === 'PM' ? 12 : 0);
  const local = new Date(Date.UTC(Number(year), monthIndex, Number(day), hour, Number(minutes)));
  // JavaScript would take the 30th of February for a day in March.
  if (local.getUTCMonth() !== monthIndex || local.getUTCHours() !== hour) return undefined;

  const [, sign, zoneHours = '0', zoneMinutes = '0'] = zone;
  const offset = (Number(zoneHours) * 60 + Number(zoneMinutes)) * (sign === '-' ? -60_000 : 60_000);
  return local.getTime() - offset + Number(seconds.replace(',', '.')) * 1000;
}
