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
    labels: [],
    /** Further open pull requests, as the API lists them. */
    otherPulls: [],
    /** The base commit's files, by path. */
    baseFiles: {},
    /** The fake Actions cache's entries and the run's artifacts; undefined without `actions: read`. */
    caches: undefined,
    artifacts: undefined,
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
    base: { sha: fake.base, ref: 'main' },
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
