import { serve } from './server.js';

export const GITHUB_TOKEN = 'ghs_dummy-token-for-the-fake';
export const REPOSITORY = 'acme/helpdesk';

const failure = (status, message) => ({ status, body: { message } });

/**
 * A strict stand-in for the parts of GitHub's API that a comment needs, for pull request 7 of `REPOSITORY`.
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
    intercept: () => undefined,
    comments: [],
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

  function list(url) {
    const size = Math.min(100, Number(url.searchParams.get('per_page') ?? 30));
    const page = Number(url.searchParams.get('page') ?? 1);
    const next = new URL(url);
    next.searchParams.set('page', page + 1);
    const headers = page * size < fake.comments.length ? { link: `<${next}>; rel="next"` } : {};
    return { headers, body: fake.comments.slice((page - 1) * size, page * size) };
  }

  function write(bytes, id) {
    const { body } = JSON.parse(bytes);
    if (fake.readOnly) return failure(403, 'Resource not accessible by integration');
    if (typeof body !== 'string' || body === '') return failure(422, 'Validation Failed');
    if (body.length > 65_536) return failure(422, 'Body is too long (maximum is 65536 characters)');
    if (id === undefined) return { status: 201, body: fake.addComment(body, fake.login) };
    // As on GitHub, a write token can edit anyone's comment.
    const comment = fake.comments.find((each) => each.id === Number(id));
    return comment ? { body: Object.assign(comment, { body }) } : failure(404, 'Not Found');
  }

  function route({ method, url, headers, bytes }) {
    if (headers.authorization !== `token ${GITHUB_TOKEN}`) return failure(401, 'Bad credentials');
    if (url.pathname === `${fake.prefix.replace('/v3', '')}/graphql`)
      return { body: { data: { viewer: { login: fake.login } } } };
    if (!url.pathname.startsWith(fake.prefix)) return failure(404, 'Not Found');
    const request = `${method} ${url.pathname.slice(fake.prefix.length).replace(`/repos/${REPOSITORY}/`, '')}`;
    const pullRequest = { number: 7, state: 'open', head: { sha: fake.head } };
    if (request === 'GET /user') {
      return fake.login.endsWith('[bot]')
        ? failure(403, 'Resource not accessible by integration')
        : { body: { login: fake.login } };
    }
    if (request === 'GET pulls/7') return { body: pullRequest };
    if (/^GET commits\/\w+\/pulls$/.test(request)) return { body: request.includes(fake.head) ? [pullRequest] : [] };
    if (request === 'GET issues/7/comments') return list(url);
    if (request === 'POST issues/7/comments') return write(bytes);
    const [, id] = /^PATCH issues\/comments\/(\d+)$/.exec(request) ?? [];
    return id ? write(bytes, id) : failure(404, 'Not Found');
  }

  const server = await serve(async (request) => {
    fake.requests.push(`${request.method} ${request.url.pathname}`);
    return (await fake.intercept(request, () => route(request))) ?? route(request);
  });
  return Object.assign(fake, server, { url: server.url + fake.prefix });
}
