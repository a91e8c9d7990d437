// The one rule for whether a reply, a row or a logged request says that it failed.
import { isEarlyEnding } from './endings.js';
import { unpacked } from './literal.js';
import { firstText, readKey, readKnownPath } from './path.js';
import type { Fields } from './plain.js';
import { fromPlain, isMapping, isPlaceholder, type Mapping, toJson, type Value } from './value.js';

/** How programs write that nothing went wrong. A fraction is a measured error, such as a distance from the reference. */
const NO_ERROR =
  /^(ok(ay)?|success(ful)?|succeeded|(no|without)[ _-]?errors?|false|falsch|faux|falso|no|n|f|off|0|2\d\d( ok)?|-?\d\.\d+|(操作|请求)?成功)[.!]?$/i;
const MESSAGE_KEYS = ['message', 'msg', 'errorText', 'error_message', 'error_msg', 'errmsg', 'error', 'detail'];
const ERROR_KEYS = ['error', 'errors', 'error_message', 'error_msg', 'errorText', 'errmsg', 'exception', 'is_error'];
const STATUS_KEYS = ['status', 'state', 'status_code', 'http_status'];
const CODE_KEYS = ['code', 'error_code', 'errcode', 'errno'];
const SUCCESS_KEYS = ['success', 'ok', 'is_success', 'succeeded'];
const HTTP_ERROR = /^[45]\d\d$/;
const ERROR_STATUS = /^(error(ed)?|exception|incomplete|time[ d_-]*out|[45]\d\d)$/i;
const FAILED_STATUS = /^(fail(ed|ure)?|aborted|cancell?ed)$/i;

/** What the value of an error field reports. Undefined for the many ways of writing "none", such as "ok" and {code: 0}. */
export function errorMessage(written: Value | undefined): string | undefined {
  const value = unpacked(written ?? null);
  if (value === null || isPlaceholder(value)) return undefined;
  if (typeof value === 'string')
    return /[\p{L}\p{N}]/u.test(value) && !NO_ERROR.test(value.trim()) ? value.trim() : undefined;
  if (Array.isArray(value)) return value.map(errorMessage).find(Boolean);
  if (![...value.values()].some(errorMessage)) return undefined;
  return MESSAGE_KEYS.map((key) => errorMessage(readKnownPath(value, key))).find(Boolean) ?? toJson(value);
}

/** The first of these keys whose text passes the test, as in `"status" is "timeout"`. */
function signAmong(item: Mapping, keys: readonly string[], isSign: (text: string) => boolean): string | undefined {
  for (const key of keys) {
    const value = readKey(item, key);
    if (typeof value === 'string' && isSign(value.trim())) return `"${key}" is "${value.trim()}"`;
  }
  return undefined;
}

/**
 * What a status, a code or a flag says went wrong. In a row that `mayBeGraded`, "failed" and `success: false` are a
 * test's verdict on an answer, and a `code` may be a product's, so those do not count.
 */
export function failedStatus(item: Mapping, mayBeGraded = false): string | undefined {
  const message = errorMessage(firstText(item, ['incomplete_details.reason', 'message', 'msg', 'detail'])?.[1]);
  const isErrorCode = (code: string) =>
    HTTP_ERROR.test(code) || (/^-?\d+$/.test(code) && !NO_ERROR.test(code) && message !== undefined);
  const sure = signAmong(item, STATUS_KEYS, (status) => ERROR_STATUS.test(status));
  const sign = mayBeGraded
    ? sure
    : (sure ??
      signAmong(item, STATUS_KEYS, (status) => FAILED_STATUS.test(status)) ??
      signAmong(item, CODE_KEYS, isErrorCode) ??
      signAmong(item, SUCCESS_KEYS, (flag) => /^false$/i.test(flag)));
  return sign && message ? `${message} (${sign})` : sign;
}

/** Why a reply, one of its events or a logged request says that it failed, whatever its HTTP status. */
export function reportedFailure(item: Value): string | undefined {
  if (!isMapping(item)) return undefined;
  for (const key of ERROR_KEYS) {
    const message = errorMessage(readKnownPath(item, key));
    if (message === undefined) continue;
    if (!/^(true|1)$/i.test(message)) return message;
    return errorMessage(firstText(item, ['message', 'msg', 'detail'])?.[1]) ?? `"${key}" is true`;
  }
  return failedStatus(item);
}

/** The fields of parsed JSON that can say so. The others may be large, as a framework's whole result is. */
export const tellingFields = (fields: Fields): Fields =>
  Object.fromEntries(
    Object.entries(fields).filter(([key, value]) => typeof value !== 'object' || /^(err|exc)/i.test(key)),
  );

export const saysItFailed = (fields: Fields): boolean =>
  reportedFailure(fromPlain(tellingFields(fields))) !== undefined;

const ENDING_KEYS = ['finish_reason', 'stop_reason', 'done_reason'];

/** What a row or a saved reply says of an answer that was cut off. Half an answer can be wholly faithful. */
export function earlyEnding(item: Mapping): string | undefined {
  const sign = signAmong(item, ENDING_KEYS, isEarlyEnding);
  return sign && `the answer was cut off (${sign})`;
}

/** What a spreadsheet shows for a formula that failed. */
export const CELL_ERROR = /^\s*#(N\/A|NV|(REF|VALUE|DIV\/0|NUM|NULL|SPILL|CALC|ERROR|WERT|BEZUG)!|NAME\?)\s*$/;

const ERROR_TEXT = new RegExp(
  `^\\W{0,3}(${[
    String.raw`(\w+[. ]){0,2}\w*(error|exception)( code)?\**\s*[:\]]`,
    String.raw`an? (unexpected |internal )?error (has )?occurred( while [^.:]+)?(:|\W*$)`,
    String.raw`(error (\w+ing|while|during|in)|failed to)( \w+){1,4}:`,
    String.raw`agent stopped due to|traceback \(most|https?connectionpool\(`,
    String.raw`(http )?[45]\d\d (bad|internal|service|gateway|too many|unauthorized|forbidden)[\w ]{0,20}(:|\W*$)`,
    String.raw`(nan|undefined|(connection )?error|internal server error|service unavailable|(request )?timed out|timeout)\W*$`,
  ].join('|')})`,
  'i',
);

/**
 * Whether an error message was saved or sent in the answer's place. `subjects` are the question and the passages: an
 * answer may well begin with an error that they speak of.
 */
export function isErrorText(answer: string, subjects: readonly string[]): boolean {
  if (CELL_ERROR.test(answer)) return true;
  const object = unpacked(answer);
  if (isMapping(object) && object.size === 1 && errorMessage(object.get('error'))) return true;
  const start = ERROR_TEXT.exec(answer.slice(0, 200))?.[1];
  const name = start?.match(/\w+(?:[ .]\w+)*/)?.[0].toLowerCase();
  if (name === undefined) return false;
  // The bare word "error" is in many passages, so it is looked for together with what follows it.
  const words = (text: string) =>
    text
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, ' ')
      .trim();
  const topic = name === 'error' ? words(answer.slice(0, 200)).split(' ').slice(0, 2).join(' ') : words(name);
  return !subjects.some((subject) => ` ${words(subject)} `.includes(` ${topic} `));
}
