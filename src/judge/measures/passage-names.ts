// The names and numbers by which an answer can cite its passages.
import type { Passage } from '../../model/case.js';
import { ACCEPTED } from '../../model/evidence.js';
import { oncePerText } from '../by-text.js';

export const FILE = /^[\p{L}\p{N}_./-]+\.(?:mdx?|txt|pdf|html?|docx?|rst|csv|json|ya?ml|xlsx?|pptx?)(?:[#:]\S*)?$/iu;
const NAME_KEY = 'title|name|source|url|uri|link|href|path|file|file_?name|file_?path|doc(?:ument)?_?(?:id|name)';
const IS_NAME_KEY = new RegExp(`^(?:${NAME_KEY})$`, 'i');

/** How a prompt labels a passage: `loans.pdf#page=2: …`, `[3] …`, a line `Source: faq.md`, or `<doc id="7">`. */
const LABELS_IN_TEXT = [
  /^[\s#*]*[[【]([^[\]【】\n]{1,200})[\]】]/g,
  /^[\s#*]*([^\n[<{]{1,200}?)\**:\**(?:\s|$)/g,
  new RegExp(String.raw`^[ #*-]*(?:id|${NAME_KEY})\**: ?\** ?([^\n]{1,200})$`, 'gim'),
  new RegExp(String.raw`\b(?:id|index|${NAME_KEY})(?:=|": ?)"([^"\n]{1,200})"`, 'gi'),
];
/** A label stands at the top of a passage or at its foot. */
const LABEL_REACH = 500;
const NUMBERED_LABEL = /^(?:(?:source|passage|doc(?:ument)?|chunk|id)[ :#_]*)?\[?(\d{1,3})\]?$/i;

const labelsIn = oncePerText((text): string[] => {
  const foot = text.length > LABEL_REACH ? text.slice(-LABEL_REACH).replace(/^.*/, '') : '';
  const ends = text.slice(0, LABEL_REACH) + foot;
  return LABELS_IN_TEXT.flatMap((pattern) => [...ends.matchAll(pattern)].map(([, label = '']) => label.trim()));
});

const normalName = (name: string): string =>
  name
    .trim()
    .toLowerCase()
    .replace(/^\.?\/|\/$/g, '');
const withoutFragment = (name: string): string => normalName(name.replace(/[#?].*$/, ''));

/** `docs/returns.md#chunk-2` is also cited as `docs/returns.md`, `returns.md` and `returns`. */
function formsOf(name: string): string[] {
  const path = withoutFragment(name);
  const file = path.replace(/^.*\//, '');
  return [normalName(name), path, file, file.replace(/\.[a-z]{2,4}$/, '')].filter((form) => form !== '');
}

function addPlace<Key>(index: Map<Key, number[]>, key: Key, place: number): void {
  const places = index.get(key) ?? [];
  if (places.at(-1) !== place) places.push(place);
  index.set(key, places);
}

/** Every method gives places in the list of passages, from 1. */
export class PassageNames {
  readonly #exact = new Map<string, number[]>();
  readonly #loose = new Map<string, number[]>();
  readonly #byNumberInText = new Map<number, number[]>();
  readonly #paths: string[][] = [];
  readonly #total: number;

  constructor(passages: readonly Passage[]) {
    const citable = passages.filter(({ id }) => id !== ACCEPTED);
    this.#total = citable.length;
    for (const [index, { id, text, metadata = {} }] of citable.entries()) {
      const labels = labelsIn(text);
      const inMetadata = Object.entries(metadata).flatMap(([key, value]) => (IS_NAME_KEY.test(key) ? value : []));
      const names = [id, ...inMetadata, ...labels];
      for (const name of names.map(normalName)) addPlace(this.#exact, name, index + 1);
      for (const form of names.flatMap(formsOf)) addPlace(this.#loose, form, index + 1);
      for (const number of labels.flatMap((label) => NUMBERED_LABEL.exec(label)?.[1] ?? [])) {
        addPlace(this.#byNumberInText, Number(number), index + 1);
      }
      this.#paths.push(names.map(withoutFragment));
    }
  }

  /** Whether any passage is known by a file or an address. If none is, a cited file cannot be checked. */
  get hasFiles(): boolean {
    return this.#paths.some((paths) => paths.some((path) => /\.[a-z]{2,4}$|\//.test(path)));
  }

  named(name: string): number[] {
    const [, path = '', file = ''] = formsOf(name);
    const known = this.#exact.get(normalName(name)) ?? this.#loose.get(path);
    if (known || !FILE.test(file)) return known ?? [];
    // A path may be cited with more or fewer of its folders, but `fees/index.md` is not `hours/index.md`.
    const fits = (other: string) => `/${path}`.endsWith(`/${other}`) || other.endsWith(`/${path}`);
    return (this.#loose.get(file) ?? []).filter((place) => this.#paths[place - 1]?.some(fits));
  }

  /**
   * Where every passage carries a number in its text, that is the one that the model saw. Otherwise a number is an id
   * such as `2` or `P2`, or a place in the list, counted from `first`: prompts differ in which they ask for.
   */
  numbered(number: number, first: 0 | 1 = 1): number[] {
    const labelled = new Set([...this.#byNumberInText.values()].flat());
    if (labelled.size === this.#total) return this.#byNumberInText.get(number) ?? [];
    const place = number - first + 1;
    const byId = [`${number}`, `p${place}`].flatMap((id) => this.#exact.get(id) ?? []);
    return [...new Set([...byId, ...(place >= 1 && place <= this.#total ? [place] : [])])];
  }

  /** Whether a name has the pattern of a real id, as `faq-9` has beside `faq-2`. */
  resembles(name: string): boolean {
    const pattern = (id: string) => id.replace(/\d+/g, '0');
    return (
      /\d/.test(name) &&
      /\p{L}/u.test(name) &&
      [...this.#exact.keys()].some((id) => pattern(id) === pattern(normalName(name)))
    );
  }
}
