export const id = 151;
export const ids = [151];
export const modules = {

/***/ 51151:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   postComment: () => (/* binding */ postComment)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _actions_github__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92413);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38816);
/* harmony import */ var _messages_input_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52203);
/* harmony import */ var _messages_wording_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(89280);






const MOST_TRIES = 3;
const LONGEST_WAIT_SECONDS = 60;
const REQUEST_TIMEOUT_MS = 30_000;
const failureSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    status: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(),
    response: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ headers: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J()) }).optional(),
});
const statusOf = (error) => failureSchema.safeParse(error).data?.status;
/** Seconds until another try makes sense; undefined when none does. */
function retryDelay(error, tries) {
    const { status = 500, response } = failureSchema.safeParse(error).data ?? {};
    const headers = response?.headers ?? {};
    if (status >= 500)
        return tries;
    if (status !== 403 && status !== 429)
        return undefined;
    if (headers['retry-after'] !== undefined)
        return Number(headers['retry-after']);
    if (headers['x-ratelimit-remaining'] === '0')
        return Math.max(0, Number(headers['x-ratelimit-reset']) - Date.now() / 1000);
    return status === 429 || /rate limit/i.test((0,_messages_input_error_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)) ? LONGEST_WAIT_SECONDS : undefined;
}
/** A personal token can ask REST who it is. An app's token, such as the workflow's own, can only ask GraphQL. */
async function ownLogin(octokit) {
    try {
        return (await octokit.rest.users.getAuthenticated()).data.login;
    }
    catch (error) {
        if ((statusOf(error) ?? 500) >= 500)
            throw error;
    }
    const reply = await octokit
        .graphql('{ viewer { login } }')
        .catch(() => undefined);
    return `${(reply?.viewer?.login ?? 'github-actions').replace(/\[bot\]$/, '')}[bot]`;
}
/** Anyone can paste the marker, so a comment is ours only if it starts with it and we wrote it. */
async function findOwnComment(octokit, issue, marker) {
    const comments = await octokit.paginate(octokit.rest.issues.listComments, { ...issue, per_page: 100 });
    const marked = comments.filter(({ body }) => body?.split(/\r?\n/, 1)[0] === marker);
    if (marked.length === 0)
        return undefined;
    const login = await ownLogin(octokit);
    return marked.findLast(({ user }) => user?.login === login)?.id;
}
/** The pull request to comment on; undefined when there is none, or when a newer commit's run owns the comment. */
async function findIssue(octokit, { repository, event, log }) {
    const [owner = '', repo = ''] = repository.split('/');
    const { name, commit, pullRequest } = event;
    if (pullRequest !== undefined) {
        const current = await octokit.rest.pulls.get({ owner, repo, pull_number: pullRequest }).catch(() => undefined);
        const head = current?.data.head?.sha;
        if (!head || !commit || head === commit)
            return { owner, repo, issue_number: pullRequest };
        log.info('The pull request has a newer commit, so the comment is left to its run.');
        return undefined;
    }
    if (!commit || !['push', 'workflow_dispatch', 'workflow_run'].includes(name))
        return undefined;
    const { data } = await octokit.rest.repos.listPullRequestsAssociatedWithCommit({ owner, repo, commit_sha: commit });
    const open = data.find(({ state, head }) => state === 'open' && head.sha === commit);
    return open && { owner, repo, issue_number: open.number };
}
async function upsert(octokit, posting) {
    const issue = await findIssue(octokit, posting);
    if (!issue)
        return undefined;
    const marker = `<!-- faithgate:${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.hash)('sha256', posting.gateKey).slice(0, 16)} -->`;
    const body = `${marker}\n${posting.body}`;
    const comment_id = await findOwnComment(octokit, issue, marker);
    if (comment_id !== undefined) {
        try {
            return (await octokit.rest.issues.updateComment({ owner: issue.owner, repo: issue.repo, comment_id, body })).data
                .html_url;
        }
        catch (error) {
            if (statusOf(error) !== 404)
                throw error;
        }
    }
    return posting.mayCreate ? (await octokit.rest.issues.createComment({ ...issue, body })).data.html_url : undefined;
}
function explain(error, isThrottled) {
    const status = statusOf(error);
    const advice = (status === 403 || status === 404) && !isThrottled
        ? 'The job needs "permissions: pull-requests: write", which a pull request from a fork never gets. '
        : '';
    return `Could not post the comment (${status ?? 'no reply'}: ${(0,_messages_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .excerpt */ .Kb)((0,_messages_input_error_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error), 200)}). ${advice}The job summary has the same report.`;
}
/** Creates or updates this gate's one comment, and resolves to its URL. Trouble is a warning, never an error. */
async function postComment(posting) {
    const octokit = (0,_actions_github__WEBPACK_IMPORTED_MODULE_2__/* .getOctokit */ .Q)(posting.token);
    octokit.hook.before('request', (options) => {
        options.request = { ...options.request, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) };
    });
    for (let tries = 1;; tries++) {
        try {
            // Each try lists the comments anew: a create that seemed to fail may have gone through.
            return await upsert(octokit, posting);
        }
        catch (error) {
            const delay = retryDelay(error, tries);
            if (delay === undefined || !(delay <= LONGEST_WAIT_SECONDS) || tries === MOST_TRIES) {
                posting.log.warn(explain(error, delay !== undefined));
                return undefined;
            }
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)(delay * 1000);
        }
    }
}


/***/ })

};
