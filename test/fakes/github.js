import { strToU8, zipSync } from 'fflate';
import { serve } from './server.js';

export const GITHUB_TOKEN = 'ghs_dummy-token-for-the-fake';
export const REPOSITORY = 'acme/helpdesk';

const failure = (status, message) => ({ status, body: { message } });
const FORBIDDEN = failure(403, 'Resource not accessible by integration');
const NOT_FOUND = failure(404, 'Not Found');

/**
 * A strict stand-in for the parts of GitHub's API that the action needs, for pull request 7 of `REPOSITORY`.
 * `intercept(request, proceed)` may return a reply of its own.
 */
export async function startGithub(options = {}) {
  const fake = {
    /** `/api/v3` on Enterprise Server. */
    prefix: '',
    /** Who the token belongs to; a name that ends in `[bot]` makes it an app's token. */
    login: 'github-actions[bot]',
    readOnly: false,
    /** The pull request's head; tests move it to simulate a newer push. */
    head: 'a'.repeat(40),
    headRepository: REPOSITORY,
    base: 'b'.repeat(40),
    baseBranch: 'main',
    /** `{base: {ref, sha}}` when the pull request is a layer of a stack. */
    stack: undefined,
    /** Each commit's parents, the first parent first. */
    parents: {},
    /** The tips of branches, by name. */
    branches: {},
    labels: [],
    /** Further open pull requests, as the API lists them. */
    otherPulls: [],
    /** The base commit's files, by path. */
    baseFiles: {},
    /** The fake Actions cache's entries and the run's artifacts; undefined without `actions: read`. */
    caches: undefined,
    artifacts: undefined,
    /** Earlier runs of the gate's workflow, oldest first: `{event, head_branch, head_sha, artifacts: [{name, files}]}`. */
    runs: [],
    intercept: () => undefined,
    comments: [],
    statuses: [],
    requests: [],
    ...options,
  };
  let lastId = 0;

  fake.addComment = (body, login) => {
    const id = ++lastId;
    const user = { login, type: login.endsWith('[bot]') ? 'Bot' : 'User' };
    fake.comments.push({ id, body, user, html_url: `https://github.example/${REPOSITORY}/pull/7#issuecomment-${id}` });
    return fake.comments.at(-1);
  };

  const pullRequest = () => ({
    number: 7,
    state: 'open',
    head: { sha: fake.head, ref: 'change', repo: { full_name: fake.headRepository } },
    base: { sha: fake.base, ref: fake.baseBranch },
    stack: fake.stack,
    labels: fake.labels.map((name) => ({ name })),
  });

  function list(url, items, wrapper) {
    const size = Math.min(100, Number(url.searchParams.get('per_page') ?? 30));
    const page = Number(url.searchParams.get('page') ?? 1);
    const next = new URL(url);
    next.searchParams.set('page', page + 1);
    const headers = page * size < items.length ? { link: `<${next}>; rel="next"` } : {};
    const shown = items.slice((page - 1) * size, page * size);
    return { headers, body: wrapper ? { total_count: items.length, [wrapper]: shown } : shown };
  }

  function listPulls(url) {
    const label = ({ head }) => `${head.repo.full_name.split('/')[0]}:${head.ref}`;
    const all = [...fake.otherPulls, pullRequest()];
    return list(
      url,
      all.filter((each) => label(each) === (url.searchParams.get('head') ?? label(each))),
    );
  }

  function listCaches(url) {
    const { ref, key = '' } = Object.fromEntries(url.searchParams);
    const found = fake.caches
      .filter((each) => each.isFinal && each.ref === (ref ?? each.ref) && each.key.startsWith(key))
      .map(({ ref, key, version, created_at }) => ({ ref, key, version, created_at }));
    return list(url, found.toReversed(), 'actions_caches');
  }

  /** A commit and its ancestors, nearer ones first. */
  function history(sha) {
    const found = new Set([fake.branches[sha] ?? sha]);
    for (const each of found) for (const parent of fake.parents[each] ?? []) found.add(parent);
    return [...found];
  }

  const commit = (sha) => ({ sha, parents: (fake.parents[sha] ?? []).map((parent) => ({ sha: parent })) });

  function compare(_, base, head) {
    const shared = history(decodeURIComponent(base)).find((sha) => history(head).includes(sha));
    return shared ? { body: { merge_base_commit: commit(shared) } } : NOT_FOUND;
  }

  function listRuns(url) {
    const runs = fake.runs.map(({ artifacts, ...run }, id) => ({ ...run, id: id + 100 }));
    const onBranch = runs.filter(({ head_branch }) => head_branch === (url.searchParams.get('branch') ?? head_branch));
    return list(url, onBranch.toReversed(), 'workflow_runs');
  }

  const uploaded = () => fake.runs.flatMap(({ artifacts }) => artifacts);

  function listUploads(url, run) {
    const artifacts = fake.runs[run - 100].artifacts.map((each) => ({
      id: uploaded().indexOf(each),
      name: each.name,
      expired: each.expired ?? false,
    }));
    return list(url, artifacts, 'artifacts');
  }

  function downloadUpload(id) {
    const files = Object.entries(uploaded()[id].files).map(([name, text]) => [name, strToU8(text)]);
    return { headers: { 'content-type': 'application/zip' }, body: zipSync(Object.fromEntries(files)) };
  }

  /** Like the list of caches, runs and artifacts need `actions: read`. */
  const withActionsRead = (handle) => (url, id) => (fake.caches ? handle(url, id) : FORBIDDEN);

  function readFile(url, path) {
    if (url.searchParams.get('ref') !== fake.base || !Object.hasOwn(fake.baseFiles, path)) return NOT_FOUND;
    return {
      body: { type: 'file', encoding: 'base64', content: Buffer.from(fake.baseFiles[path]).toString('base64') },
    };
  }

  function writeComment({ body }, id) {
    if (typeof body !== 'string' || body === '') return failure(422, 'Validation Failed');
    if (body.length > 65_536) return failure(422, 'Body is too long (maximum is 65536 characters)');
    if (id === undefined) return { status: 201, body: fake.addComment(body, fake.login) };
    // As on GitHub, a write token can edit anyone's comment.
    const comment = fake.comments.find((each) => each.id === Number(id));
    return comment ? { body: Object.assign(comment, { body }) } : NOT_FOUND;
  }

  function writeStatus(status, sha) {
    const { state, description = '' } = status;
    const isValid = ['error', 'failure', 'pending', 'success'].includes(state) && description.length <= 140;
    if (!isValid || /[\u{10000}-\u{10ffff}]/u.test(description)) return failure(422, 'Validation Failed');
    fake.statuses.push({ ...status, sha });
    return { status: 201, body: status };
  }

  /** Each handler gets the URL for a read or the JSON for a write, and then what its pattern captured. */
  const routes = {
    'GET /user': () => (fake.login.endsWith('[bot]') ? FORBIDDEN : { body: { login: fake.login } }),
    'GET pulls': listPulls,
    'GET pulls/7': () => ({ body: pullRequest() }),
    // A fork's commits belong to no pull request here.
    'GET commits/(\\w+)/pulls': (_, sha) => ({
      body: sha === fake.head && fake.headRepository === REPOSITORY ? [pullRequest()] : [],
    }),
    'GET contents/(.+)': (url, path) => readFile(url, decodeURIComponent(path)),
    'GET actions/caches': (url) => (fake.caches ? listCaches(url) : FORBIDDEN),
    'GET actions/runs/99/artifacts': (url) => (fake.artifacts ? list(url, fake.artifacts, 'artifacts') : FORBIDDEN),
    'GET actions/workflows/(?:faithgate.yml|5)/runs': withActionsRead(listRuns),
    'GET actions/runs/(\\d{3})/artifacts': withActionsRead(listUploads),
    'GET actions/artifacts/(\\d+)/zip': withActionsRead((url, id) =>
      uploaded()[id].expired
        ? failure(410, 'Gone')
        : { status: 302, headers: { location: `${url.origin}/blobs/${id}` } },
    ),
    'GET commits': (url) => list(url, history(url.searchParams.get('sha')).map(commit)),
    'GET git/commits/(\\w+)': (_, sha) => (fake.parents[sha] ? { body: commit(sha) } : NOT_FOUND),
    'GET compare/(.+)\\.\\.\\.(\\w+)': compare,
    'GET issues/7/comments': (url) => list(url, fake.comments),
    'GET issues/comments/(\\d+)': (_, id) => {
      const body = fake.comments.find((each) => each.id === Number(id));
      return body ? { body } : NOT_FOUND;
    },
    'POST issues/7/comments': writeComment,
    'PATCH issues/comments/(\\d+)': writeComment,
    'GET commits/([0-9a-f]{40})/statuses': (url, sha) =>
      list(url, fake.statuses.filter((each) => each.sha === sha).toReversed()),
    'POST statuses/([0-9a-f]{40})': writeStatus,
  };

  function route({ method, url, headers, bytes }) {
    if (url.pathname.startsWith('/blobs/')) return downloadUpload(url.pathname.split('/').at(-1));
    if (headers.authorization !== `token ${GITHUB_TOKEN}`) return failure(401, 'Bad credentials');
    if (url.pathname === `${fake.prefix.replace('/v3', '')}/graphql`)
      return { body: { data: { viewer: { login: fake.login } } } };
    if (!url.pathname.startsWith(fake.prefix)) return NOT_FOUND;
    if (method !== 'GET' && fake.readOnly) return FORBIDDEN;
    const request = `${method} ${url.pathname.slice(fake.prefix.length).replace(`/repos/${REPOSITORY}/`, '')}`;
    for (const [pattern, handle] of Object.entries(routes)) {
      const match = new RegExp(`^${pattern}$`).exec(request);
      if (match) return handle(method === 'GET' ? url : JSON.parse(bytes), ...match.slice(1));
    }
    return NOT_FOUND;
  }

  const server = await serve(async (request) => {
    fake.requests.push(`${request.method} ${request.url.pathname}`);
    return (await fake.intercept(request, () => route(request))) ?? route(request);
  });
  return Object.assign(fake, server, { url: server.url + fake.prefix });
}
