export const id = 177;
export const ids = [177];
export const modules = {

/***/ 57177:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   merge: () => (/* binding */ merge)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var tinyglobby__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(73382);
/* harmony import */ var _claude_usage_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40209);
/* harmony import */ var _gate_results_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94437);
/* harmony import */ var _messages_input_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52203);
/* harmony import */ var _messages_nearest_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(48366);
/* harmony import */ var _messages_wording_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(89280);
/* harmony import */ var _assemble_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(12065);
/* harmony import */ var _base_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(39160);
/* harmony import */ var _read_report_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(46392);











/** What all shards of one run have in common. */
const SHARED = {
    'number of shards': ({ shard }) => shard.count,
    commit: ({ origin }) => origin.commit,
    'golden set or variants': ({ shard, variants }) => [
        shard.fingerprint,
        variants.map(({ gated, source }) => [gated, source]),
    ],
    judge: ({ judge }) => judge,
    limits: ({ limits }) => limits,
    'repeats or k': ({ repeats, k }) => [repeats, k],
};
async function findReports(pattern, cwd) {
    const entry = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, pattern), { throwIfNoEntry: false });
    if (entry?.isFile())
        return [pattern];
    const options = { dot: true, absolute: true, expandDirectories: false, onlyFiles: false };
    const found = entry
        ? await (0,tinyglobby__WEBPACK_IMPORTED_MODULE_9__.glob)('**/report.json', { ...options, cwd: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, pattern) })
        : await (0,tinyglobby__WEBPACK_IMPORTED_MODULE_9__.glob)([pattern, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(pattern, '**/report.json').replaceAll('\\', '/')], { ...options, cwd });
    const reports = found.filter((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path).endsWith('.json')).map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(cwd, path));
    if (reports.length === 0)
        throw new _messages_input_error_js__WEBPACK_IMPORTED_MODULE_4__/* .InputError */ .dz(`merge: no report at ${pattern}. Name the shards' report.json files, or a folder that holds them.`);
    return reports.sort();
}
function openShard(path, cwd) {
    const report = (0,_read_report_js__WEBPACK_IMPORTED_MODULE_8__/* .readReport */ .t)(path, cwd);
    const { shard, cases, variants } = report;
    if (!shard)
        throw new _messages_input_error_js__WEBPACK_IMPORTED_MODULE_4__/* .InputError */ .dz(`${path}: this is the report of a whole run, not of a shard. Leave it out of the merge.`);
    const isWhole = variants.every(({ ran, cases: results }) => !ran || cases.every(({ id }, index) => results[index]?.id === id));
    if (!isWhole || shard.positions.length !== cases.length)
        throw new _messages_input_error_js__WEBPACK_IMPORTED_MODULE_4__/* .InputError */ .dz(`${path}: the report is damaged: cases are missing. Run that shard again.`);
    return { ...report, shard, path };
}
function mismatches([first, ...others]) {
    const differing = others.flatMap((other) => Object.entries(SHARED)
        .filter(([, of]) => JSON.stringify(of(other)) !== JSON.stringify(of(first)))
        .map(([what]) => `${other.path}: this shard does not match ${first.path} in its ${what}. Run all shards on one commit with the same settings.`));
    if (differing.length > 0)
        return differing;
    const { count } = first.shard;
    return Array.from({ length: count }, (_, index) => index + 1).flatMap((index) => {
        const paths = [first, ...others].filter(({ shard }) => shard.index === index).map(({ path }) => path);
        if (paths.length === 0)
            return `merge: shard ${index}/${count} is missing. Check that its job ran and uploaded its report.`;
        return paths.length > 1
            ? `merge: shard ${index}/${count} is there more than once (${(0,_messages_wording_js__WEBPACK_IMPORTED_MODULE_10__/* .listSome */ .XT)(paths)}). Keep one.`
            : [];
    });
}
/** The shards have read the config already, so only what this step is given outright changes their limits. */
function limitsOf(first, settings) {
    const given = Object.entries(_gate_results_js__WEBPACK_IMPORTED_MODULE_3__/* .limitsSchema */ .Yq.parse(settings)).filter(([name]) => settings.given.has(name));
    return { ...first.limits, ...Object.fromEntries(given) };
}
function gatedOf({ variants }, settings) {
    const names = variants.map(({ name }) => name);
    const asked = settings.given.has('gate-variants') ? settings['gate-variants'] : [];
    const unknown = asked.find((name) => !names.includes(name));
    if (unknown)
        throw new _messages_input_error_js__WEBPACK_IMPORTED_MODULE_4__/* .InputError */ .dz(`gate-variants: "${unknown}" is not among the shards' variants (${(0,_messages_wording_js__WEBPACK_IMPORTED_MODULE_10__/* .listSome */ .XT)(names, 12)}).${(0,_messages_nearest_js__WEBPACK_IMPORTED_MODULE_5__/* .didYouMean */ .a)(unknown, names)}`);
    return asked.length > 0 ? asked : variants.filter(({ gated }) => gated).map(({ name }) => name);
}
/** Joins the shards' reports into the report that one whole run would have made. */
async function merge(settings, context) {
    const paths = (await Promise.all(settings.merge.map((pattern) => findReports(pattern, settings.cwd)))).flat();
    const shards = paths.map((path) => openShard(path, settings.cwd)).sort((a, b) => a.shard.index - b.shard.index);
    const problems = mismatches(shards);
    if (problems.length > 0)
        throw new _messages_input_error_js__WEBPACK_IMPORTED_MODULE_4__/* .InputError */ .dz(problems);
    const [first] = shards;
    const inOrder = (of) => shards
        .flatMap((each) => of(each).map((item, index) => ({ item, position: each.shard.positions[index] ?? 0 })))
        .sort((a, b) => a.position - b.position)
        .map(({ item }) => item);
    const gated = gatedOf(first, settings);
    const runs = first.variants.map(({ name, source }, index) => {
        const ran = shards.every(({ variants }) => variants[index]?.ran);
        return {
            name,
            gated: gated.includes(name),
            source,
            ran,
            cases: ran ? inOrder(({ variants }) => variants[index]?.cases ?? []) : [],
        };
    });
    const stopped = shards.find((each) => each.stopped !== null);
    const facts = {
        ...first,
        runs,
        cases: inOrder(({ cases }) => cases),
        limits: limitsOf(first, settings),
        notes: [...new Set(shards.flatMap(({ notes }) => notes))],
        usage: shards.map(({ usage }) => usage).reduce(_claude_usage_js__WEBPACK_IMPORTED_MODULE_2__/* .addUsage */ .vk),
        stopped: stopped ? `Shard ${stopped.shard.index}/${stopped.shard.count}: ${stopped.stopped}` : null,
        origin: context.origin.run_url ? context.origin : first.origin,
        shard: null,
    };
    return (0,_assemble_js__WEBPACK_IMPORTED_MODULE_6__/* .assembleReport */ .x)(facts, (0,_base_js__WEBPACK_IMPORTED_MODULE_7__/* .baseFinder */ .wp)(settings, context));
}


/***/ })

};
