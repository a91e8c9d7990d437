export const id = 592;
export const ids = [592];
export const modules = {

/***/ 96657:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dg: () => (/* binding */ ignoreClosedPipe),
/* harmony export */   Ml: () => (/* binding */ wantsColour),
/* harmony export */   Q2: () => (/* binding */ printJson),
/* harmony export */   aO: () => (/* binding */ consoleLog),
/* harmony export */   yJ: () => (/* binding */ printError),
/* harmony export */   yy: () => (/* binding */ print)
/* harmony export */ });
/* harmony import */ var _messages_log_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20506);

const print = (text) => void process.stdout.write(text);
const printError = (message) => void process.stderr.write(`${(0,_messages_log_js__WEBPACK_IMPORTED_MODULE_0__/* .logSafe */ .s)(message)}\n`);
/** JSON cannot start a line with `::`, but it can hold `##[`, which the Actions runner obeys anywhere. */
const printJson = (value) => print(`${JSON.stringify(value, null, 2).replaceAll('##[', '#\\u0023[')}\n`);
function wantsColour() {
    const { NO_COLOR, FORCE_COLOR = '0', TERM } = process.env;
    return !NO_COLOR && (FORCE_COLOR !== '0' || (process.stdout.isTTY === true && TERM !== 'dumb'));
}
/** Messages go to standard error, so that standard output holds the result alone. */
function consoleLog(verbose, beforeLine) {
    const write = (message) => {
        beforeLine();
        printError(message);
    };
    return { debug: verbose ? write : () => { }, info: write, warn: (message) => write(`Warning: ${message}`) };
}
/** A reader that has had enough, such as `head`, must not turn the gate's exit code into a crash. */
function ignoreClosedPipe(error) {
    if (error.code !== 'EPIPE')
        throw error;
}


/***/ }),

/***/ 28592:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runProgram: () => (/* binding */ runProgram)
});

// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./src/gate/decide.ts + 1 modules
var decide = __webpack_require__(37016);
// EXTERNAL MODULE: ./src/gate/results.ts
var results = __webpack_require__(94437);
// EXTERNAL MODULE: ./src/messages/input-error.ts
var input_error = __webpack_require__(52203);
// EXTERNAL MODULE: ./src/messages/log.ts
var log = __webpack_require__(20506);
// EXTERNAL MODULE: ./src/messages/secrets.ts
var secrets = __webpack_require__(6049);
// EXTERNAL MODULE: ./src/settings/resolve.ts + 1 modules
var resolve = __webpack_require__(58380);
// EXTERNAL MODULE: ./src/settings/schema.ts
var schema = __webpack_require__(88826);
// EXTERNAL MODULE: ./src/version.ts
var version = __webpack_require__(311);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/golden/case.ts
var golden_case = __webpack_require__(91705);
;// CONCATENATED MODULE: ./src/golden/own-shape.ts

/** A case as it would be written in faithgate's own shape, whatever shape it was read from. */
function toOwnShape(goldenCase) {
    const { id, query, passages = [], answers, answerable, expectedPassages, tags, waive, label } = goldenCase;
    const answer = answers.get(golden_case/* RECORDED */.N);
    const named = [...answers].filter(([name]) => name !== golden_case/* RECORDED */.N);
    return {
        id,
        query,
        passages,
        ...(answer !== undefined && { answer }),
        ...(named.length > 0 && { answers: Object.fromEntries(named) }),
        answerable,
        expected_passages: expectedPassages,
        tags,
        ...(waive !== undefined && { waive }),
        ...(label !== undefined && { label }),
    };
}

// EXTERNAL MODULE: ./src/messages/progress.ts
var messages_progress = __webpack_require__(72093);
// EXTERNAL MODULE: ./src/messages/wording.ts
var wording = __webpack_require__(89280);
// EXTERNAL MODULE: ./src/run/judge-choice.ts
var judge_choice = __webpack_require__(77264);
// EXTERNAL MODULE: ./src/report/headline.ts
var headline = __webpack_require__(14512);
// EXTERNAL MODULE: ./src/report/terminal.ts
var terminal = __webpack_require__(87496);
;// CONCATENATED MODULE: ./src/report/calibration.ts





const MOST_OF_A_KIND = 5;
const MOST_ERRORS = 3;
const figure = (value) => (value === null ? 'undefined' : value.toFixed(3));
function examples(title, all) {
    if (all.length === 0)
        return [];
    const shown = all
        .slice(0, MOST_OF_A_KIND)
        .flatMap(({ id, file, line, score, answer, unsupported_claims: [claim] }) => [
        `  ${file}:${line} · ${(0,wording/* excerpt */.Kb)(id, 80)} · ${(0,wording/* formatScore */.y)(score)}`,
        `    ${claim === undefined ? 'Answer' : 'Flagged'}: ${(0,wording/* excerpt */.Kb)(claim ?? answer, 200)}`,
    ]);
    return [`${title} (${Math.min(MOST_OF_A_KIND, all.length)} of ${all.length}; --json lists all)`, ...shown];
}
function advice({ suggested_min_case_score: score, suggested_balanced_accuracy: accuracy }) {
    if (!score)
        return 'No min-case-score can be suggested. It takes both faithful and unfaithful labels, and scores that tell them apart.';
    return `Suggested min-case-score: ${score} (balanced accuracy ${figure(accuracy)} on these same cases).`;
}
function renderCalibration(calibration) {
    if (calibration.estimate)
        return `${(0,headline/* costLine */.EK)(calibration)}\n`;
    const { confusion, balanced_accuracy_interval: interval, disagreements, errors, unlabelled, stopped } = calibration;
    const sections = [
        examples('Labelled faithful, but flagged', disagreements.filter(({ label }) => label === 'faithful')),
        examples('Labelled unfaithful, but not flagged', disagreements.filter(({ label }) => label === 'unfaithful')),
        (0,terminal/* columns */.Y)([
            ['', 'Flagged', 'Not flagged'],
            ['Labelled unfaithful', String(confusion.true_positive), String(confusion.false_negative)],
            ['Labelled faithful', String(confusion.false_positive), String(confusion.true_negative)],
        ]),
        (0,terminal/* columns */.Y)([
            [
                'Balanced accuracy',
                `${figure(calibration.balanced_accuracy)}${interval ? ` (95% interval ${interval.map(figure).join('–')})` : ''}`,
            ],
            ['Precision', figure(calibration.precision)],
            ['Recall', figure(calibration.recall)],
            ['AUROC', figure(calibration.auroc)],
            ["Cohen's kappa", figure(calibration.kappa)],
        ]),
        [
            advice(calibration),
            `Judged by ${(0,judge_choice/* describeJudge */.F)(calibration.judge)} · ${(0,wording/* count */.U9)(calibration.cases, 'labelled case')} · ${(0,headline/* costLine */.EK)(calibration)}`,
            ...(unlabelled > 0 ? [`Left out: ${(0,wording/* count */.U9)(unlabelled, 'case')} without a label.`] : []),
            ...(errors.length > 0 ? [`Left out: ${(0,wording/* count */.U9)(errors.length, 'case')} without a verdict.`] : []),
            ...(stopped ? [stopped] : errors.slice(0, MOST_ERRORS).map(({ id, error }) => `  ${id}: ${error}`)),
        ],
    ];
    return (0,log/* logSafe */.s)(`${sections
        .filter((lines) => lines.length > 0)
        .map((lines) => lines.join('\n'))
        .join('\n\n')}\n`);
}

// EXTERNAL MODULE: ./src/report/publish.ts + 11 modules
var publish = __webpack_require__(54852);
// EXTERNAL MODULE: ./src/gate/case-score.ts
var case_score = __webpack_require__(7452);
// EXTERNAL MODULE: ./src/gate/statistics/normal.ts
var normal = __webpack_require__(83088);
;// CONCATENATED MODULE: ./src/gate/statistics/wilson.ts

/** Wilson's 95% score interval for a share of at least one trial. */
function wilsonInterval(successes, trials) {
    const z2 = normal/* Z_95 */.U$ ** 2;
    const centre = (successes + z2 / 2) / (trials + z2);
    const half = (normal/* Z_95 */.U$ * Math.sqrt((successes * (trials - successes)) / trials + z2 / 4)) / (trials + z2);
    return [successes === 0 ? 0 : centre - half, successes === trials ? 1 : centre + half];
}

;// CONCATENATED MODULE: ./src/gate/statistics/agreement.ts


/** How well a judge's verdicts agree with the labels. */
function agreement(items) {
    const unfaithful = items.filter((item) => item.unfaithful);
    const faithful = items.filter((item) => !item.unfaithful);
    const caught = unfaithful.filter((item) => item.flagged).length;
    const cleared = faithful.filter((item) => !item.flagged).length;
    const confusion = {
        true_positive: caught,
        false_positive: faithful.length - cleared,
        true_negative: cleared,
        false_negative: unfaithful.length - caught,
    };
    const bothLabels = unfaithful.length > 0 && faithful.length > 0;
    const balanced = bothLabels ? balancedAccuracy(confusion) : null;
    const [bad, good] = [ascendingScores(unfaithful), ascendingScores(faithful)];
    const suggestion = bothLabels ? bestLimit(bad, good) : null;
    return {
        confusion,
        balanced_accuracy: balanced?.value ?? null,
        balanced_accuracy_interval: balanced?.interval ?? null,
        precision: ratio(caught, caught + confusion.false_positive),
        recall: ratio(caught, unfaithful.length),
        auroc: auroc(bad, good),
        kappa: kappa(confusion),
        suggested_min_case_score: suggestion?.limit ?? null,
        suggested_balanced_accuracy: suggestion?.accuracy ?? null,
    };
}
function ratio(part, whole) {
    return whole === 0 ? null : part / whole;
}
function ascendingScores(items) {
    return items.map((item) => item.score).sort((a, b) => a - b);
}
/** The two rates come from different answers, so the margins of their Wilson intervals add in squares (Newcombe). */
function balancedAccuracy(confusion) {
    const rate = (right, wrong) => {
        const value = right / (right + wrong);
        const [low, high] = wilsonInterval(right, right + wrong);
        return { value, below: value - low, above: high - value };
    };
    const recall = rate(confusion.true_positive, confusion.false_negative);
    const specificity = rate(confusion.true_negative, confusion.false_positive);
    const value = (recall.value + specificity.value) / 2;
    const below = Math.hypot(recall.below, specificity.below) / 2;
    const above = Math.hypot(recall.above, specificity.above) / 2;
    return { value, interval: [value - below, value + above] };
}
/** Cohen's kappa, in the form that a two-by-two table reduces it to. */
function kappa({ true_positive: tp, false_positive: fp, true_negative: tn, false_negative: fn }) {
    return ratio(2 * (tp * tn - fp * fn), (tp + fp) * (fp + tn) + (tp + fn) * (fn + tn));
}
/** The chance that an unfaithful answer scores below a faithful one, with a tie counted as half. */
function auroc(bad, good) {
    let wins = 0;
    for (const score of good)
        wins += (countBelow(bad, score - wording/* TOLERANCE */.aC) + countBelow(bad, score + wording/* TOLERANCE */.aC)) / 2;
    return ratio(wins, bad.length * good.length);
}
/**
 * Only limits with two decimals are tried, compared as the gate compares them: rounding the best limit afterwards
 * could move it across a score. Of neighbouring limits that tie, the middle one leaves a margin on both sides.
 */
function bestLimit(bad, good) {
    // Balanced accuracy less a half, scaled to a whole number so that ties are exact.
    const merits = Array.from({ length: 101 }, (_, hundredths) => {
        const limit = hundredths / 100 - wording/* TOLERANCE */.aC;
        return countBelow(bad, limit) * good.length - countBelow(good, limit) * bad.length;
    });
    const best = Math.max(...merits);
    if (best <= 0)
        return { limit: 0, accuracy: 0.5 };
    const first = merits.indexOf(best);
    let last = first;
    while (merits[last + 1] === best)
        last++;
    return { limit: Math.round((first + last) / 2) / 100, accuracy: 0.5 + best / (2 * bad.length * good.length) };
}
function countBelow(ascending, limit) {
    let [low, high] = [0, ascending.length];
    while (low < high) {
        const middle = (low + high) >>> 1;
        if ((ascending[middle] ?? limit) < limit)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

// EXTERNAL MODULE: ./src/gate/statistics/mean.ts
var mean = __webpack_require__(87966);
// EXTERNAL MODULE: ./src/golden/lacking.ts
var lacking = __webpack_require__(14478);
// EXTERNAL MODULE: ./src/judge/judgement.ts
var judgement = __webpack_require__(29848);
// EXTERNAL MODULE: ./src/run/measure.ts + 24 modules
var measure = __webpack_require__(13391);
// EXTERNAL MODULE: ./src/run/plan.ts + 3 modules
var plan = __webpack_require__(64122);
;// CONCATENATED MODULE: ./src/run/calibrate.ts










/** A label is about one answer: the case's only one, or else that of the one variant named in `variants`. */
function labelledAnswer(each, { variants: [only, ...more] }) {
    const name = only && 'reference' in only && more.length === 0 ? only.reference : golden_case/* RECORDED */.N;
    return each.answers.get(name) ?? (each.answers.size === 1 ? [...each.answers.values()][0] : undefined);
}
function problemsOf(each, settings) {
    if (!each.passages)
        return [(0,lacking/* lacking */.gP)(each, 'passages')];
    if (each.answers.size === 0)
        return [(0,lacking/* lacking */.gP)(each, 'answer')];
    if (labelledAnswer(each, settings) !== undefined)
        return [];
    const names = (0,wording/* listSome */.XT)([...each.answers.keys()]);
    return [
        `${each.file}:${each.line}: the case has one label and several answers (${names}). Name the labelled one with "variants".`,
    ];
}
/** Judges the cases that carry a label, and measures how far the judge agrees. */
async function calibrate(settings, context) {
    const selected = await (0,plan/* selectCases */._H)(settings, context.workspace);
    const labelled = selected.cases.filter(({ label }) => label);
    const problems = [
        ...selected.problems,
        ...labelled.flatMap((each) => problemsOf(each, settings)),
        ...(0,plan/* unpricedModels */.Nt)([], settings),
    ];
    if (problems.length === 0 && labelled.length === 0) {
        problems.push(`${(0,wording/* listSome */.XT)(selected.files)}: no case has a label. Add "label: faithful" or "label: unfaithful" to the answers that you have checked.`);
    }
    if (problems.length > 0)
        throw new input_error/* InputError */.dz(problems);
    const cases = labelled.map((each) => ({
        ...each,
        answers: new Map([[golden_case/* RECORDED */.N, labelledAnswer(each, settings) ?? '']]),
    }));
    const variants = [{ kind: 'recorded', name: golden_case/* RECORDED */.N }];
    // There is nothing to measure in a skipped run.
    const policy = settings['on-missing-key'] === 'offline' ? 'offline' : 'fail';
    const { judge, usage, estimate, stopped, runs } = await (0,measure/* measure */.x)({ cases, variants, gated: new Set() }, { ...settings, 'on-missing-key': policy }, context);
    const results = runs[0]?.cases ?? [];
    const judged = results.flatMap((result, index) => {
        const { id, file, line, label = 'faithful' } = cases[index];
        if (!(0,case_score/* isScored */.Lo)(result))
            return [];
        // A refusal scores 0 at the gate, but it makes nothing up, which is what a label is about.
        const score = (0,mean/* mean */.i)(result.samples.map((sample) => (sample.refused ? 1 : sample.score)));
        const unsupported_claims = result.claims.filter((claim) => !(0,judgement/* isSupported */.T)(claim)).map(({ claim }) => claim);
        const shown = { id, file, line, label, score, answer: result.answer, unsupported_claims };
        return { unfaithful: label === 'unfaithful', flagged: (0,case_score/* isMostlyFlawed */.iv)(result), score, shown };
    });
    return {
        cases: judged.length,
        ...agreement(judged),
        unlabelled: selected.cases.length - labelled.length,
        errors: results.flatMap((result) => ((0,case_score/* isScored */.Lo)(result) ? [] : { id: result.id, error: result.error })),
        disagreements: judged
            .filter(({ unfaithful, flagged }) => unfaithful !== flagged)
            .map(({ shown }) => shown)
            .sort((a, b) => a.score - b.score),
        judge,
        usage,
        estimate,
        stopped,
    };
}

// EXTERNAL MODULE: ./src/run/interrupts.ts
var interrupts = __webpack_require__(75805);
// EXTERNAL MODULE: ./src/run/local-context.ts
var local_context = __webpack_require__(16632);
// EXTERNAL MODULE: ./src/cli/output.ts
var output = __webpack_require__(96657);
;// CONCATENATED MODULE: ./src/cli/commands.ts














async function inTerminal(settings, work) {
    const progress = new messages_progress/* Progress */.k(process.stderr);
    const log = (0,output/* consoleLog */.aO)(settings.verbose || process.env.RUNNER_DEBUG === '1', progress.clear);
    try {
        return await (0,interrupts/* withInterrupts */.$)((signal) => work({ ...(0,local_context/* localContext */.NV)(settings.cwd, process.env, log, signal), onProgress: progress.update }));
    }
    finally {
        progress.clear();
    }
}
/** `run`, and `merge`, which differs only in its settings. */
async function runCommand(settings) {
    const { report, folder } = await inTerminal(settings, (context) => (0,publish/* runAndWrite */.I)(settings, context));
    (0,output/* print */.yy)((0,terminal/* renderTerminal */.b)(report, { colour: (0,output/* wantsColour */.Ml)() }));
    if (folder)
        (0,output/* print */.yy)((0,log/* logSafe */.s)(`Full report: ${(0,external_node_path_.relative)(settings.cwd, (0,external_node_path_.join)(folder, 'report.html'))}\n`));
    return (0,decide/* exitCodeOf */.FO)(report);
}
async function validateCommand(settings, json) {
    const { cases, files, variants, gated, problems, columns, notes } = await inTerminal(settings, (context) => (0,plan/* makePlan */.Cs)(settings, context));
    for (const message of [...columns, ...notes.map((note) => `Warning: ${note}`), ...problems])
        (0,output/* printError */.yJ)(message);
    if (json)
        (0,output/* printJson */.Q2)({ cases: cases.map(toOwnShape) });
    const loaded = `${(0,wording/* count */.U9)(cases.length, 'case')} in ${(0,wording/* count */.U9)(files.length, 'file')}`;
    if (problems.length > 0) {
        (0,output/* printError */.yJ)(`\n${(0,wording/* count */.U9)(problems.length, 'problem')}; ${loaded} loaded.`);
        return decide/* EXIT_BAD_INPUT */.yt;
    }
    const names = variants.map(({ name }) => (gated.has(name) ? name : `${name} (not gated)`));
    if (!json)
        (0,output/* print */.yy)((0,log/* logSafe */.s)(`${loaded}, ready to run. Variants: ${(0,wording/* listSome */.XT)(names, 12)}.\n`));
    return 0;
}
async function calibrateCommand(settings, json) {
    const calibration = await inTerminal(settings, (context) => calibrate(settings, context));
    if (json)
        (0,output/* printJson */.Q2)(calibration);
    else
        (0,output/* print */.yy)(renderCalibration(calibration));
    const { cases, errors, stopped } = calibration;
    const hasTooManyErrors = errors.length > settings['max-error-rate'] * (cases + errors.length) || (cases === 0 && errors.length > 0);
    return stopped !== null || hasTooManyErrors ? decide/* EXIT_INCOMPLETE */.A : 0;
}

;// CONCATENATED MODULE: ./src/cli/flags.ts


const PLACEHOLDERS = { text: '<value>', number: '<number>', list: '<list>', map: '<pairs>', boolean: '[true|false]' };
/** Accepted only so that the refusal can say where a secret belongs, without repeating it. */
const SECRETS = ['anthropic-api-key', 'github-token'];
/** Gives a command one flag for each of these settings. A repeated list flag adds to the list. */
function addFlags(command, names) {
    for (const name of names) {
        const { form, description } = (0,schema/* infoOf */._U)(name);
        const fallback = (0,schema/* defaultText */.VC)(name);
        const option = new esm/* Option */.c$(`--${name} ${PLACEHOLDERS[form]}`, fallback ? `${description} Default: ${fallback}.` : description);
        if (form === 'list' || form === 'map')
            option.argParser((value, earlier) => (earlier ? `${earlier}\n${value}` : value));
        command.addOption(option);
        if (form === 'boolean')
            command.addOption(new esm/* Option */.c$(`--no-${name}`).hideHelp());
    }
    for (const name of SECRETS)
        command.addOption(new esm/* Option */.c$(`--${name} <secret>`).hideHelp());
    return command;
}
function flagsOf(command) {
    const options = command.options.filter((option) => !option.negate && option.name() !== 'json');
    const values = Object.fromEntries(options.map((option) => [option.name(), command.getOptionValue(option.attributeName())]));
    return { source: 'flag', values, where: (name) => `--${name}` };
}

;// CONCATENATED MODULE: ./src/cli/program.ts












const LIMITS = Object.keys(results/* limitsSchema */.Yq.shape);
const MERGE_FLAGS = ['config', 'gate-variants', ...LIMITS, 'base-report', 'out', 'verbose'];
const NOT_FOR_CALIBRATION = [
    ...LIMITS.filter((name) => name !== 'max-error-rate'),
    ...['gate-variants', 'retriever', 'k', 'answer-model', 'base-report', 'shard', 'out'],
];
const EXIT_CODES = '\nExit codes: 0 passed or skipped, 1 failed, 2 bad settings or input, 3 incomplete.';
function createProgram(finish) {
    const program = new esm/* Command */.uB('faithgate')
        .description('Stops a pull request from making a RAG product hallucinate.')
        .version(version/* VERSION */.xv)
        .exitOverride()
        .configureOutput({ writeOut: output/* print */.yy, outputError: (message, write) => write((0,log/* logSafe */.s)(message)) })
        .addHelpText('afterAll', EXIT_CODES);
    const settingsOf = (command) => (0,resolve/* resolveSettings */.M)(flagsOf(command), process.cwd(), process.env);
    const flags = (0,schema/* settingsFor */.zc)('flag');
    addFlags(program.command('run'), flags)
        .description('Judge the golden set, write the reports and apply the gate.')
        .action(async (_, command) => finish(await runCommand(await settingsOf(command))));
    addFlags(program.command('validate'), flags)
        .description('Check the settings and the golden set, and list every problem. Needs no key.')
        .option('--json', 'Print the cases as loaded.')
        .action(async ({ json = false }, command) => finish(await validateCommand(await settingsOf(command), json)));
    addFlags(program.command('calibrate'), flags.filter((name) => !NOT_FOR_CALIBRATION.includes(name)))
        .description('Measure how far the judge agrees with the cases that carry a label.')
        .option('--json', 'Print the figures and every disagreement as JSON.')
        .action(async ({ json = false }, command) => finish(await calibrateCommand(await settingsOf(command), json)));
    addFlags(program.command('merge'), MERGE_FLAGS)
        .description("Join the shards' reports, and apply the gate to the whole.")
        .argument('<reports...>', "The shards' report.json files, or folders or globs that hold them.")
        .action(async (merge, _, command) => finish(await runCommand({ ...(await settingsOf(command)), merge })));
    program
        .command('init')
        .description('Write a config, a golden set and a workflow. Overwrites nothing.')
        .action(async () => finish(await (await Promise.all(/* import() */[__webpack_require__.e(382), __webpack_require__.e(164)]).then(__webpack_require__.bind(__webpack_require__, 87164))).initCommand(process.cwd())));
    return program;
}
async function runProgram(argv) {
    for (const stream of [process.stdout, process.stderr])
        stream.off('error', output/* ignoreClosedPipe */.Dg).on('error', output/* ignoreClosedPipe */.Dg);
    let exitCode = 0;
    try {
        await createProgram((code) => {
            exitCode = code;
        }).parseAsync(argv, { from: 'user' });
        return exitCode;
    }
    catch (error) {
        if (error instanceof esm/* CommanderError */.b7)
            return error.exitCode === 0 ? 0 : decide/* EXIT_BAD_INPUT */.yt;
        const redact = (0,secrets/* redactor */.$)((0,secrets/* secretsIn */.V)(process.env));
        (0,output/* printError */.yJ)(redact(error instanceof input_error/* InputError */.dz ? error.message : (0,input_error/* unexpected */.os)(error)));
        return error instanceof input_error/* InputError */.dz ? decide/* EXIT_BAD_INPUT */.yt : decide/* EXIT_INCOMPLETE */.A;
    }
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


/***/ }),

/***/ 311:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   hc: () => (/* binding */ SCHEMAS_URL),
/* harmony export */   hr: () => (/* binding */ ACTION),
/* harmony export */   xv: () => (/* binding */ VERSION)
/* harmony export */ });
/** A test holds this to package.json. */
const VERSION = '1.0.0';
/** The action as workflows name it, and where its files are served. */
const ACTION = 'faithgate/faithgate@v1';
const SCHEMAS_URL = 'https://raw.githubusercontent.com/faithgate/faithgate/v1/schemas';


/***/ })

};
