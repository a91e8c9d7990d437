import { placeOf } from '../../../../model/place.js';
import { count } from '../../../../text/wording.js';
import { linkTo } from '../../address.js';
import type { CaseView, View } from '../../view.js';
import { type Child, element, fold, words } from '../element.js';
import { badge } from '../tones.js';

const SPEAKERS = { user: 'User', assistant: 'Assistant', system: 'System' };

const outside = (href: string, text: string) => element('a', { href, target: '_blank', rel: 'noreferrer' }, text);

function origin({ trace, file, url, line }: CaseView): Child[] {
  const place = placeOf({ file, line });
  const inFile = url === undefined ? element('bdi', {}, place) : outside(`${url}#L${line}`, place);
  return [
    trace?.url ? outside(trace.url, 'Open the trace') : inFile,
    trace?.time?.replace(/T(\d\d:\d\d).*/, ' $1 UTC'),
  ];
}

function conversation({ history }: CaseView): Child {
  if (!history) return undefined;
  const turns = history.map(({ role, content, passages = [] }) =>
    element('li', { class: role }, [
      element('small', {}, SPEAKERS[role] + (passages.length > 0 ? `, with ${count(passages.length, 'passage')}` : '')),
      words('p', content, 'text'),
    ]),
  );
  const list = element('ol', { 'aria-label': 'Earlier turns', tabindex: '0' }, turns);
  const node = fold('history', count(history.length, 'earlier turn'), [list]);
  // The latest turns are the ones that the question follows from.
  node.addEventListener('toggle', () => {
    const hit = list.querySelector<HTMLElement>('mark.hit');
    list.scrollTop = hit ? hit.offsetTop - list.clientHeight / 3 : list.scrollHeight;
  });
  return node;
}

function expectations({ facts, reference }: CaseView): Child {
  if (!facts) return reference && fold('expectations', 'Reference answer', [words('p', reference, 'text')]);
  const items = facts.map((fact) => words('li', fact));
  return fold('expectations', count(facts.length, 'expected fact'), [element('ul', {}, items)]);
}

/** `skip` leads past the answers to the passages, and stands where the Tab key reaches it first. */
export function caseHeading({ isAudit }: View, goldenCase: CaseView, skip: HTMLElement): HTMLElement {
  const { id, query, tags, vars = [], isUnanswerable, isAdded, waive } = goldenCase;
  const title = words('h2', query || '(no query)');
  title.tabIndex = -1;
  const folds = [conversation(goldenCase), expectations(goldenCase)].filter(Boolean);
  return element('header', {}, [
    title,
    skip,
    element('p', { class: 'facts' }, [
      element('a', { href: linkTo({ case: id }), title: 'A link to this case' }, words('bdi', id)),
      ...origin(goldenCase),
      isAdded && badge('added', 'news'),
      ...tags.map((tag) => words('bdi', tag, 'badge')),
      ...vars.map(({ name, value }) => words('bdi', `${name} = ${value}`, 'badge variable')),
      isUnanswerable && !isAudit && badge('unanswerable: refusing is right'),
    ]),
    folds.length > 0 && element('div', { class: 'folds' }, folds),
    waive !== undefined && element('p', { class: 'notice' }, [element('b', {}, 'Waived: '), element('bdi', {}, waive)]),
  ]);
}
