import type { ComponentChildren } from 'preact';
import type { ReportCase, Turn } from '../../../../model/case.js';
import { placeOf } from '../../../../model/place.js';
import { count } from '../../../../text/wording.js';
import { fileUrl, isWebAddress } from '../../../links.js';
import { linkTo } from '../../address.js';
import type { PageCase } from '../../page-data.js';
import { usePage } from '../hooks.js';
import { Badge, shouldRefuse } from '../tones.js';
import { UserText, Words } from '../words.js';

const SPEAKERS = { user: 'User', assistant: 'Assistant', system: 'System' };

/** Where the case came from: a link to its trace or its line, if it has one. */
function CaseSource({ goldenCase }: { goldenCase: ReportCase }) {
  const { origin } = usePage();
  const { trace, line } = goldenCase;
  const file = fileUrl(goldenCase, origin);
  const href = trace ? (trace.url ?? null) : file ? `${file}#L${line}` : null;
  if (!isWebAddress(href)) return <bdi>{placeOf(goldenCase)}</bdi>;
  return (
    <a href={href} target="_blank" rel="noreferrer">
      {trace ? 'Open the trace' : placeOf(goldenCase)}
    </a>
  );
}

/** Scrolls to the search's hit, or else to the latest turns, which the question follows from. */
function scrollTurns({ currentTarget }: { currentTarget: HTMLElement }): void {
  const [list, hit] = [currentTarget.querySelector('ol'), currentTarget.querySelector<HTMLElement>('mark.hit')];
  if (list) list.scrollTop = hit ? hit.offsetTop - list.clientHeight / 3 : list.scrollHeight;
}

const EarlierTurns = ({ history }: { history: readonly Turn[] }) => (
  <details class="history" onToggle={scrollTurns}>
    <summary>{count(history.length, 'earlier turn')}</summary>
    <ol aria-label="Earlier turns" tabIndex={0}>
      {history.map(({ role, content, passages = [] }) => (
        <li class={role}>
          <small>{SPEAKERS[role] + (passages.length > 0 ? `, with ${count(passages.length, 'passage')}` : '')}</small>
          <UserText as="p" class="text" text={content} />
        </li>
      ))}
    </ol>
  </details>
);

function Expectations({ goldenCase: { expected_facts: facts = [], reference } }: { goldenCase: ReportCase }) {
  if (facts.length === 0 && !reference) return null;
  return (
    <details>
      <summary>{facts.length > 0 ? count(facts.length, 'expected fact') : 'Reference answer'}</summary>
      {facts.length > 0 ? (
        <ul>
          {facts.map((fact) => (
            <UserText as="li" text={fact} />
          ))}
        </ul>
      ) : (
        <UserText as="p" class="text" text={reference ?? ''} />
      )}
    </details>
  );
}

/** `children` follow the question, where the Tab key reaches them first. */
export function CaseHeading({ entry, children }: { entry: PageCase; children: ComponentChildren }) {
  const { goldenCase, tags, isAdded } = entry;
  const { id, query, vars = {}, history = [], waive, trace } = goldenCase;
  return (
    <header>
      <h2 dir="auto" tabIndex={-1}>
        <Words text={query || '(no query)'} />
      </h2>
      {children}
      <p class="facts">
        <a href={linkTo({ case: id })} title="A link to this case">
          <UserText as="bdi" text={id} />
        </a>
        <CaseSource goldenCase={goldenCase} />
        {trace?.time?.replace(/T(\d\d:\d\d).*/, ' $1 UTC')}
        {isAdded && <Badge mood="news">added</Badge>}
        {tags.map((tag) => (
          <UserText as="bdi" class="badge" text={tag} />
        ))}
        {Object.entries(vars).map(([name, value]) => (
          <UserText as="bdi" class="badge variable" text={`${name} = ${value}`} />
        ))}
        {shouldRefuse(goldenCase) && <Badge>unanswerable: refusing is right</Badge>}
      </p>
      <div class="folds">
        {history.length > 0 && <EarlierTurns history={history} />}
        <Expectations goldenCase={goldenCase} />
      </div>
      {waive !== null && (
        <p class="notice">
          <b>Waived: </b>
          <bdi>{waive}</bdi>
        </p>
      )}
    </header>
  );
}
