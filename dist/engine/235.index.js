export const id = 235;
export const ids = [235];
export const modules = {

/***/ 63235:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runAction: () => (/* binding */ runAction)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/gate/decide.ts + 1 modules
var decide = __webpack_require__(37016);
// EXTERNAL MODULE: ./src/messages/input-error.ts
var input_error = __webpack_require__(52203);
// EXTERNAL MODULE: ./src/messages/progress.ts
var progress = __webpack_require__(72093);
// EXTERNAL MODULE: ./src/messages/secrets.ts
var secrets = __webpack_require__(6049);
// EXTERNAL MODULE: ./src/report/headline.ts
var headline = __webpack_require__(14512);
// EXTERNAL MODULE: ./src/report/markdown/render.ts + 2 modules
var render = __webpack_require__(83459);
// EXTERNAL MODULE: ./src/report/publish.ts + 11 modules
var publish = __webpack_require__(54852);
// EXTERNAL MODULE: ./src/report/terminal.ts
var terminal = __webpack_require__(87496);
// EXTERNAL MODULE: ./src/run/interrupts.ts
var interrupts = __webpack_require__(75805);
// EXTERNAL MODULE: ./src/run/local-context.ts
var local_context = __webpack_require__(16632);
// EXTERNAL MODULE: ./src/settings/resolve.ts + 1 modules
var resolve = __webpack_require__(58380);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: ./src/messages/log.ts
var log = __webpack_require__(20506);
// EXTERNAL MODULE: ./src/messages/wording.ts
var wording = __webpack_require__(89280);
// EXTERNAL MODULE: ./src/report/findings.ts
var report_findings = __webpack_require__(19334);
;// CONCATENATED MODULE: ./src/action/annotations.ts




/** GitHub shows ten of each severity for a step. The rest are left for the verdict and for warnings. */
const MOST_ANNOTATIONS = 7;
const MOST_CLAIMS = 5;
/** Marks the worst gated cases on their lines in the golden files. Only a blocking failure makes them errors. */
function annotate(report) {
    const failing = new Set(report.checks.filter(({ outcome }) => outcome === 'failed').map(({ variant }) => variant));
    const findings = (0,report_findings/* findingsOf */.WX)(report).filter(({ variant, goldenCase }) => variant.gated && !goldenCase.waive && (0,report_findings/* isInRepository */.cC)(goldenCase));
    for (const finding of findings.slice(0, MOST_ANNOTATIONS)) {
        const { variant, goldenCase, result, claims, remarks } = finding;
        const lines = claims.slice(0, MOST_CLAIMS).flatMap((claim) => {
            const against = (0,report_findings/* contradiction */.qX)(claim);
            return [
                `${(0,report_findings/* verdictLabel */.Id)(claim)}: ${claim.claim}`,
                ...(against ? [`But ${against.passage} says: ${against.text}`] : []),
            ];
        });
        const title = [`${goldenCase.id}: ${variant.name} scores ${(0,wording/* formatScore */.y)(result.score)}`, ...(0,report_findings/* badgesOf */.W6)(finding)].join(', ');
        const write = failing.has(variant.name) && !report.limits['warn-only'] ? core/* error */.z3 : core/* warning */.$e;
        write((0,log/* logSafe */.s)([...remarks, ...lines].map((line) => (0,wording/* excerpt */.Kb)(line, 300)).join('\n')), {
            title: (0,log/* logSafe */.s)((0,wording/* excerpt */.Kb)(title, 200)),
            file: (0,log/* logSafe */.s)(goldenCase.file),
            startLine: goldenCase.line,
        });
    }
}

// EXTERNAL MODULE: ./src/run/base.ts
var base = __webpack_require__(39160);
// EXTERNAL MODULE: ./src/run/read-report.ts
var read_report = __webpack_require__(46392);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/action/actions-cache.ts




/** Any value as a part of a cache key, which may hold no commas and must not be the start of another part. */
const keyPart = (value) => (0,external_node_crypto_.hash)('sha256', JSON.stringify(value)).slice(0, 16);
const hasActionsCache = () => Boolean(process.env.ACTIONS_CACHE_URL || process.env.ACTIONS_RESULTS_URL);
/**
 * The toolkit matches entries by the literal path and unpacks them relative to the workspace. Posing as the workspace
 * keeps the path the same on every runner, and keeps the checkout, whose files a pull request controls, out of it.
 */
async function withToolkit(folder, log, use) {
    if (!hasActionsCache())
        return undefined;
    const cwd = process.cwd();
    const workspace = process.env.GITHUB_WORKSPACE ?? cwd;
    try {
        const cache = await __webpack_require__.e(/* import() */ 691).then(__webpack_require__.bind(__webpack_require__, 61691));
        (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
        process.chdir(folder);
        process.env.GITHUB_WORKSPACE = process.cwd();
        return await use(cache);
    }
    catch (error) {
        log.warn(`The Actions cache could not be used: ${(0,input_error/* messageOf */.bD)(error)}`);
        return undefined;
    }
    finally {
        process.chdir(cwd);
        process.env.GITHUB_WORKSPACE = workspace;
    }
}
/** Restores the newest entry under the first of the key prefixes that has one. Resolves to whether there was one. */
async function restore({ folder, name }, prefixes, log) {
    const key = await withToolkit(folder, log, (cache) => cache.restoreCache([name], `${prefixes[0]}newest`, [...prefixes]));
    return key !== undefined && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, name));
}
/** Entries cannot be changed, so each save has a key of its own. */
async function save({ folder, name }, prefix, log) {
    if ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, name)))
        await withToolkit(folder, log, (cache) => cache.saveCache([name], prefix + (0,external_node_crypto_.randomUUID)()));
}

;// CONCATENATED MODULE: ./src/action/base-cache.ts






/** `base-report: auto`: branch runs leave their report in the Actions cache, and pull requests fetch their base's. */
class BaseCache {
    #event;
    #gateKey;
    #temporary;
    #log;
    constructor(event, gateKey, temporary, log) {
        this.#event = event;
        this.#gateKey = gateKey;
        this.#temporary = temporary;
        this.#log = log;
    }
    find = async (run) => {
        const branch = this.#event.baseBranch;
        if (branch === undefined)
            return null;
        if (!hasActionsCache())
            return {
                missing: "This runner has no Actions cache. Set base-report to the path of the base branch's report.json.",
            };
        const how = `Run this workflow on ${branch} (on push, and on a schedule, since the Actions cache drops what is unused for seven days), then re-run this job.`;
        const parcel = this.#parcel();
        // The wider prefix finds another judge's or selection's report, only so that the reader can be told why it will not do.
        if (!(await restore(parcel, this.#prefixes(branch, run), this.#log)))
            return { missing: `There is no report from ${branch} yet. ${how}` };
        try {
            const report = (0,read_report/* readReport */.t)(parcel.name, parcel.folder);
            if (keyPart(report.selection) === keyPart(run.selection))
                return { report };
            return {
                missing: `The report from ${branch} is of another selection of cases ("golden" or "tags" differ). Change the selection on ${branch} first.`,
            };
        }
        catch (error) {
            this.#log.debug((0,input_error/* messageOf */.bD)(error));
            return { missing: `The report from ${branch} cannot be read. ${how}` };
        }
    };
    async keep(report) {
        const { branch } = this.#event;
        if (branch === undefined || !(0,base/* isComplete */.As)(report) || !hasActionsCache())
            return;
        const parcel = this.#parcel();
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(parcel.folder, parcel.name), JSON.stringify(report));
        await save(parcel, this.#prefixes(branch, report)[0], this.#log);
    }
    #parcel() {
        return { folder: (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(this.#temporary, 'base-')), name: 'base-report.json' };
    }
    #prefixes(branch, { judge, selection }) {
        const gate = `faithgate-base-${keyPart([this.#gateKey, branch])}-`;
        return [`${gate}${keyPart([judge, selection])}-`, gate];
    }
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 17 modules
var schemas = __webpack_require__(38816);
;// CONCATENATED MODULE: ./src/action/event.ts


const pullRequestSchema = schemas/* object */.Ikc({
    number: schemas/* number */.aig(),
    head: schemas/* object */.Ikc({ sha: schemas/* string */.YjP().optional() }).optional(),
    base: schemas/* object */.Ikc({ ref: schemas/* string */.YjP().optional() }).optional(),
});
const payloadSchema = schemas/* object */.Ikc({
    pull_request: pullRequestSchema.optional(),
    merge_group: schemas/* object */.Ikc({ base_ref: schemas/* string */.YjP().optional() }).optional(),
    workflow_run: schemas/* object */.Ikc({ head_sha: schemas/* string */.YjP().optional(), pull_requests: schemas/* array */.YOg(pullRequestSchema).optional() })
        .optional(),
});
const BRANCH_EVENTS = ['push', 'schedule', 'workflow_dispatch'];
function readPayload(path) {
    try {
        return payloadSchema.parse(JSON.parse((0,external_node_fs_.readFileSync)(path ?? '', 'utf8')));
    }
    catch {
        return {};
    }
}
const branchOf = (ref) => ref?.replace(/^refs\/heads\//, '') || undefined;
function readEvent(env) {
    const { GITHUB_EVENT_NAME: name = '', GITHUB_REF: ref = '' } = env;
    const { pull_request, merge_group, workflow_run } = readPayload(env.GITHUB_EVENT_PATH);
    const pullRequest = pull_request ?? workflow_run?.pull_requests?.[0];
    return {
        name,
        commit: pullRequest?.head?.sha ?? workflow_run?.head_sha ?? env.GITHUB_SHA,
        pullRequest: pullRequest?.number,
        baseBranch: branchOf(pullRequest?.base?.ref ?? merge_group?.base_ref ?? env.GITHUB_BASE_REF),
        branch: BRANCH_EVENTS.includes(name) && ref.startsWith('refs/heads/') ? branchOf(ref) : undefined,
    };
}
/** Names the gate when `comment-key` does not: its workflow, job and step, on whatever branch. */
function defaultGateKey(env) {
    return [env.GITHUB_WORKFLOW_REF?.replace(/@.*/, ''), env.GITHUB_WORKFLOW, env.GITHUB_JOB, env.GITHUB_ACTION].join('/');
}

;// CONCATENATED MODULE: ./src/action/inputs.ts
/**
 * Every `INPUT_*` variable, and not only the known ones: the runner merely warns of an unknown input, and a misspelt
 * limit would leave the gate open.
 */
function readInputs(env) {
    const inputs = Object.entries(env).flatMap(([name, value = '']) => name.startsWith('INPUT_') && value.trim() !== '' ? [[name.slice('INPUT_'.length).toLowerCase(), value.trim()]] : []);
    return { source: 'input', values: Object.fromEntries(inputs), where: (name) => `The input ${name}` };
}

;// CONCATENATED MODULE: ./src/action/outputs.ts

/** `action.yml` and the settings reference are made from this. */
const OUTPUTS = {
    status: 'passed, failed, incomplete or skipped. Empty when bad settings or input kept the run from starting.',
    passed: 'true only when the status is passed.',
    score: "The lowest gated variant's score, from 0 to 1. Empty when nothing was scored.",
    'best-variant': 'The variant that is significantly ahead of every other one. Empty when there is none.',
    'cost-usd': 'What this run spent, in US dollars. Empty when a model has no known price.',
    'report-path': 'The path of report.json. The other reports are beside it.',
    'comment-url': "The comment's URL. Empty when none was posted.",
};
/** Without floating-point noise, so that a workflow's `score >= 0.85` agrees with the gate. */
const decimal = (value) => value?.toFixed(9).replace(/\.?0+$/, '') ?? '';
function outputsOf(report) {
    return {
        status: report.status,
        passed: String(report.status === 'passed'),
        score: decimal((0,headline/* lowestGated */.Q1)(report)?.score),
        'best-variant': report.best_variant ?? '',
        'cost-usd': decimal(report.usage.cost_usd),
    };
}

// EXTERNAL MODULE: ./src/claude/store.ts
var store = __webpack_require__(21887);
;// CONCATENATED MODULE: ./src/action/reply-cache.ts




function realPath(path) {
    return (0,external_node_fs_.existsSync)(path) || (0,external_node_path_.dirname)(path) === path
        ? (0,external_node_fs_.realpathSync)(path)
        : (0,external_node_path_.join)(realPath((0,external_node_path_.dirname)(path)), (0,external_node_path_.basename)(path));
}
function isInside(path, folder) {
    const route = (0,external_node_path_.relative)(folder, path);
    return route.split(external_node_path_.sep)[0] !== '..' && !(0,external_node_path_.isAbsolute)(route);
}
/**
 * A pull request could commit verdicts of its own, and point the config at them. So the cache folder is the one that
 * the workflow names outside the checkout, or else the job's temporary folder.
 */
function trustedCacheDir(settings, workspace, temporary, log) {
    const asked = (0,external_node_path_.resolve)(settings.cwd, settings['cache-dir']);
    const isOutside = !isInside(asked, workspace) && !isInside(realPath(asked), realPath(workspace));
    if (settings.given.has('cache-dir') && isOutside)
        return asked;
    if (settings.given.has('cache-dir'))
        log.warn('cache-dir is inside the checkout, where a pull request could plant verdicts, so it is not used.');
    return (0,external_node_path_.join)(temporary, 'cache');
}
/** Keeps the cache folder in the Actions cache: restores it, runs `work`, and saves it whatever the outcome. */
async function withReplyCache(settings, gateKey, log, work) {
    if (!settings.cache || settings.merge.length > 0)
        return work();
    const parcel = { folder: settings['cache-dir'], name: store/* STORE_FOLDER */.d };
    // Entries are keyed by their content, so another shard's or gate's are safe to start from.
    const anyGate = 'faithgate-replies-';
    const thisGate = `${anyGate}${keyPart(gateKey)}-`;
    const thisShard = `${thisGate}${keyPart(settings.shard ?? '')}-`;
    await restore(parcel, [thisShard, thisGate, anyGate], log);
    try {
        return await work();
    }
    finally {
        if (!settings['dry-run'])
            await save(parcel, thisShard, log);
    }
}

;// CONCATENATED MODULE: ./src/action/runner.ts




const LONGEST_ANNOTATION = 4000;
/** The step's log, outputs and summary. Nothing passes through without being made safe for the runner. */
class Runner {
    #redact;
    verbose = false;
    constructor(redact) {
        this.#redact = redact;
    }
    debug = (message) => {
        if (this.verbose)
            this.info(message);
        else if (core/* isDebug */._o())
            core/* debug */.Yz(this.#safe(message));
    };
    info = (message) => core/* info */.pq(this.#safe(message));
    warn = (message) => core/* warning */.$e(this.#safe(message).slice(0, LONGEST_ANNOTATION), { title: 'faithgate' });
    fail(message) {
        if (message.length > LONGEST_ANNOTATION)
            this.info(message);
        core/* error */.z3(this.#safe(message).slice(0, LONGEST_ANNOTATION), { title: 'faithgate' });
    }
    setOutputs(outputs) {
        for (const [name, value] of Object.entries(outputs))
            core/* setOutput */.uH(name, value);
    }
    summarise(markdown) {
        try {
            if (process.env.GITHUB_STEP_SUMMARY)
                (0,external_node_fs_.appendFileSync)(process.env.GITHUB_STEP_SUMMARY, markdown);
        }
        catch (error) {
            this.warn(`Could not write the job summary: ${(0,input_error/* messageOf */.bD)(error)}`);
        }
    }
    #safe(message) {
        return (0,log/* logSafe */.s)(this.#redact(message));
    }
}

;// CONCATENATED MODULE: ./src/action/run-action.ts





















const gateKeyOf = (settings) => settings['comment-key'] ?? defaultGateKey(process.env);
/** The runner empties `RUNNER_TEMP` for each job. Anywhere else, a folder with a known name could have been planted. */
function temporaryFolder() {
    const { RUNNER_TEMP } = process.env;
    if (!RUNNER_TEMP)
        return (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'faithgate-'));
    (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(RUNNER_TEMP, 'faithgate'), { recursive: true });
    return (0,external_node_path_.join)(RUNNER_TEMP, 'faithgate');
}
async function comment({ runner, event }, settings, body, mayCreate) {
    const { 'github-token': token } = settings;
    if (settings.comment === 'never' || settings.shard !== undefined)
        return;
    if (!token) {
        if (event.pullRequest !== undefined)
            runner.warn('No comment was posted, because github-token is empty.');
        return;
    }
    try {
        const { postComment } = await Promise.all(/* import() */[__webpack_require__.e(413), __webpack_require__.e(151)]).then(__webpack_require__.bind(__webpack_require__, 51151));
        const repository = process.env.GITHUB_REPOSITORY ?? '';
        const url = await postComment({
            token,
            repository,
            event,
            gateKey: gateKeyOf(settings),
            body,
            mayCreate,
            log: runner,
        });
        if (url)
            runner.setOutputs({ 'comment-url': url });
    }
    catch (error) {
        runner.warn(`Could not post the comment: ${(0,input_error/* messageOf */.bD)(error)}`);
    }
}
async function announce(step, report, settings) {
    const { runner, signal } = step;
    runner.info((0,terminal/* renderTerminal */.b)(report));
    runner.summarise((0,render/* renderMarkdown */.Gc)(report));
    // A cancelled run has seconds left, and is most often cancelled by a newer run, whose comment it must not replace.
    if (!signal.aborted) {
        await comment(step, settings, (0,render/* renderMarkdown */.Gc)(report, render/* COMMENT_SIZE */.QA), settings.comment === 'always' || report.status !== 'passed');
    }
    const { title, why, more } = (0,headline/* headline */.Pl)(report);
    const verdict = [`${title}: ${why}`, ...more].join('\n');
    if ((0,decide/* exitCodeOf */.FO)(report) !== 0)
        runner.fail(verdict);
    else if (report.status !== 'passed' && !report.shard)
        runner.warn(verdict);
    if (settings.annotations && !report.shard)
        annotate(report);
}
async function gate(step, given) {
    const { runner, event, workspace, signal } = step;
    const temporary = temporaryFolder();
    const settings = { ...given, 'cache-dir': trustedCacheDir(given, workspace, temporary, runner) };
    const bases = new BaseCache(event, gateKeyOf(settings), temporary, runner);
    const origin = (0,local_context/* githubOrigin */.as)(process.env, event.commit);
    const context = {
        workspace,
        env: process.env,
        log: runner,
        signal,
        origin,
        onProgress: new progress/* Progress */.k(process.stdout).update,
        findBase: bases.find,
    };
    if (event.name === 'pull_request_target') {
        runner.warn('On pull_request_target, the checkout is the base branch unless told otherwise, so this run may not judge the pull request. Use pull_request.');
    }
    const report = await withReplyCache(settings, gateKeyOf(settings), runner, async () => {
        const { report: made, folder } = await (0,publish/* runAndWrite */.I)(settings, context);
        runner.setOutputs({ ...outputsOf(made), 'report-path': folder ? (0,external_node_path_.join)(folder, 'report.json') : '' });
        await announce(step, made, settings);
        return made;
    });
    if ((settings['base-report'] ?? 'auto') === 'auto')
        await bases.keep(report);
    return (0,decide/* exitCodeOf */.FO)(report);
}
/** The action, from its inputs to its exit code. */
function runAction() {
    const { env } = process;
    const inputs = readInputs(env);
    const redact = (0,secrets/* redactor */.$)((0,secrets/* secretsIn */.V)(env));
    const runner = new Runner(redact);
    return (0,interrupts/* withInterrupts */.$)(async (signal) => {
        const step = { runner, event: readEvent(env), workspace: env.GITHUB_WORKSPACE ?? process.cwd(), signal };
        let settings;
        try {
            settings = await (0,resolve/* resolveSettings */.M)(inputs, step.workspace, env);
            runner.verbose = settings.verbose;
            return await gate(step, settings);
        }
        catch (error) {
            const message = redact(error instanceof input_error/* InputError */.dz ? error.message : (0,input_error/* unexpected */.os)(error));
            runner.setOutputs({ passed: 'false' });
            runner.summarise((0,render/* renderProblems */.x8)(message));
            // An earlier green comment must not outlive the run that it spoke for.
            await comment(step, settings ?? inputs.values, (0,render/* renderProblems */.x8)(message), false);
            runner.fail(message);
            return error instanceof input_error/* InputError */.dz ? decide/* EXIT_BAD_INPUT */.yt : decide/* EXIT_INCOMPLETE */.A;
        }
    });
}


/***/ }),

/***/ 72093:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ Progress)
/* harmony export */ });
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20506);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89280);


const QUIET_MS = 1000;
const REDRAW_MS = 100;
const LOG_LINE_MS = 10_000;
/** Shows how far a long run is: on one line in a terminal, and every few seconds in a log. A short run shows nothing. */
class Progress {
    #stream;
    #nextAt = performance.now() + QUIET_MS;
    #isDrawn = false;
    constructor(stream) {
        this.#stream = stream;
    }
    update = (stage, done, total) => {
        const now = performance.now();
        if (now < this.#nextAt)
            return;
        const { isTTY } = this.#stream;
        const text = (0,_log_js__WEBPACK_IMPORTED_MODULE_0__/* .logSafe */ .s)(`${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .excerpt */ .Kb)(stage, 50)}: ${done}/${total}`);
        this.#stream.write(isTTY ? `\r\x1b[K${text}` : `${text}\n`);
        this.#isDrawn = isTTY;
        this.#nextAt = now + (isTTY ? REDRAW_MS : LOG_LINE_MS);
    };
    clear = () => {
        if (this.#isDrawn)
            this.#stream.write('\r\x1b[K');
        this.#isDrawn = false;
    };
}


/***/ }),

/***/ 87496:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ columns),
/* harmony export */   b: () => (/* binding */ renderTerminal)
/* harmony export */ });
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(57336);
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_6___default = /*#__PURE__*/__webpack_require__.n(picocolors__WEBPACK_IMPORTED_MODULE_6__);
/* harmony import */ var _messages_log_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20506);
/* harmony import */ var _messages_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89280);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(19334);
/* harmony import */ var _headline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14512);
/* harmony import */ var _remarks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20079);
/* harmony import */ var _tables_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46677);







const MOST_ANSWERS = 10;
const MOST_CLAIMS = 3;
const MOST_ROWS = 20;
const TINTS = { passed: 'green', failed: 'red', incomplete: 'yellow', skipped: 'yellow' };
const line = (text, most = 240) => (0,_messages_log_js__WEBPACK_IMPORTED_MODULE_0__/* .logSafe */ .s)((0,_messages_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .excerpt */ .Kb)(text, most));
/** Aligned columns. */
function columns(rows) {
    const cells = rows.map((row) => row.map((cell) => line(cell, 60)));
    const widths = (cells[0] ?? []).map((_, index) => Math.max(...cells.map((row) => row[index]?.length ?? 0)));
    return cells.map((row) => `  ${row.map((cell, index) => cell.padEnd(widths[index] ?? 0)).join('  ')}`.trimEnd());
}
function table({ header, rows }, colours) {
    const [titles = '', ...body] = columns([header, ...rows.slice(0, MOST_ROWS)]);
    return [
        colours.dim(titles),
        ...body,
        ...(rows.length > MOST_ROWS ? [`  … and ${rows.length - MOST_ROWS} more`] : []),
    ];
}
function overview(report) {
    const { title, header, rows } = (0,_tables_js__WEBPACK_IMPORTED_MODULE_4__/* .variantTable */ .Wf)(report);
    const standings = report.variants.map((variant) => (0,_tables_js__WEBPACK_IMPORTED_MODULE_4__/* .standingOf */ .YP)(variant, report));
    return { title, header: [...header, 'Gate'], rows: rows.map((row, index) => [...row, standings[index] ?? '']) };
}
function answer(finding, colours) {
    const { variant, goldenCase, result, claims, remarks } = finding;
    const facts = [
        `${goldenCase.file}:${goldenCase.line}`,
        goldenCase.id,
        variant.name,
        (0,_messages_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .formatScore */ .y)(result.score),
        ...(0,_findings_js__WEBPACK_IMPORTED_MODULE_5__/* .badgesOf */ .W6)(finding),
    ];
    return [
        `${colours.bold(line(goldenCase.query, 120))}\n  ${colours.dim(line(facts.join(' · '), 400))}`,
        ...remarks.map((remark) => `  ${line(remark)}`),
        ...claims.slice(0, MOST_CLAIMS).flatMap((claim) => {
            const against = (0,_findings_js__WEBPACK_IMPORTED_MODULE_5__/* .contradiction */ .qX)(claim);
            const quote = against ? [colours.dim(`    ${line(`${against.passage}: “${against.text}”`)}`)] : [];
            return [`  ${colours.red(`${(0,_findings_js__WEBPACK_IMPORTED_MODULE_5__/* .verdictLabel */ .Id)(claim)}:`)} ${line(claim.claim)}`, ...quote];
        }),
        ...(claims.length > MOST_CLAIMS ? [`  … and ${(0,_messages_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(claims.length - MOST_CLAIMS, 'more claim')}`] : []),
    ];
}
/** For a terminal or a CI log. The verdict comes last, where the eye is when a command ends. */
function renderTerminal(report, { colour = false } = {}) {
    const colours = picocolors__WEBPACK_IMPORTED_MODULE_6___default().createColors(colour);
    const findings = (0,_findings_js__WEBPACK_IMPORTED_MODULE_5__/* .findingsOf */ .WX)(report);
    const { title, why, more } = (0,_headline_js__WEBPACK_IMPORTED_MODULE_1__/* .headline */ .Pl)(report);
    const tint = colours[TINTS[report.status]];
    const sections = [
        ...findings.slice(0, MOST_ANSWERS).map((finding) => answer(finding, colours)),
        findings.length > MOST_ANSWERS
            ? [`… and ${(0,_messages_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(findings.length - MOST_ANSWERS, 'more answer')} in report.html.`]
            : [],
        ...(0,_findings_js__WEBPACK_IMPORTED_MODULE_5__/* .errorGroupsOf */ .Y$)(report)
            .slice(0, 5)
            .map(({ message, ids }) => [
            `${colours.yellow(`${(0,_messages_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(ids.length, 'error')}:`)} ${(0,_messages_log_js__WEBPACK_IMPORTED_MODULE_0__/* .logSafe */ .s)(message)}`,
            colours.dim(`  ${line((0,_messages_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .listSome */ .XT)(ids))}`),
        ]),
        ...(0,_tables_js__WEBPACK_IMPORTED_MODULE_4__/* .detailTables */ .xc)(report).map((each) => [line(each.title), ...table(each, colours)]),
        table(overview(report), colours),
        [
            ...(0,_remarks_js__WEBPACK_IMPORTED_MODULE_2__/* .remarksOf */ .r)(report).map((remark) => line(remark, 1000)),
            ...(0,_remarks_js__WEBPACK_IMPORTED_MODULE_2__/* .warningsOf */ .n)(report).map((warning) => `${colours.yellow('Warning:')} ${line(warning, 1000)}`),
            colours.dim(line((0,_headline_js__WEBPACK_IMPORTED_MODULE_1__/* .footerFacts */ .pU)(report).join(' · '))),
            ...(report.judge.kind === 'offline' ? [colours.dim(_headline_js__WEBPACK_IMPORTED_MODULE_1__/* .OFFLINE_CAVEAT */ .Tx)] : []),
        ],
        [`${colours.bold(tint(`${title}:`))} ${line(why, 1000)}`, ...more.map((reason) => `  ${line(reason, 1000)}`)],
    ];
    return `${sections
        .filter((lines) => lines.length > 0)
        .map((lines) => lines.join('\n'))
        .join('\n\n')}\n`;
}


/***/ }),

/***/ 75805:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ withInterrupts)
/* harmony export */ });
const SIGNALS = ['SIGINT', 'SIGTERM'];
/**
 * Runs `work` with a signal that SIGINT and SIGTERM abort, so that it can still write its report. A repeated signal
 * changes nothing: npm forwards the terminal's own, and the runner follows SIGINT with SIGTERM.
 */
async function withInterrupts(work) {
    const controller = new AbortController();
    const abort = () => controller.abort();
    for (const name of SIGNALS)
        process.on(name, abort);
    try {
        return await work(controller.signal);
    }
    finally {
        for (const name of SIGNALS)
            process.off(name, abort);
    }
}


/***/ })

};
