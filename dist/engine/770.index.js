export const id = 770;
export const ids = [770];
export const modules = {

/***/ 73770:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readYaml: () => (/* binding */ readYaml)
/* harmony export */ });
/* harmony import */ var js_yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33243);
/* harmony import */ var _messages_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(89280);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96799);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8813);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2004);





const NULL = /^(|~|null|Null|NULL|\.nan|\.NaN)$/;
const COLON = /["']?\s*:/y;
function parse(text) {
    try {
        return (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseEvents */ .PH)(text, { maxDepth: _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.depth });
    }
    catch (error) {
        if (!(error instanceof js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .YAMLException */ .tB))
            throw error;
        const space = text.search(/^ *(- +|-)?([\w-]+:)?\u00a0/m);
        const fix = space !== -1
            ? `Line ${(0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .lineCounter */ .LX)(text)(space)} has a no-break space: type a plain one instead.`
            : 'Indent each line of a value with spaces, and quote text that holds ": " or starts with a symbol.';
        throw new _findings_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .v(`not valid YAML: ${error.reason}. ${fix}`, error.mark && error.mark.line + 1);
    }
}
/**
 * Many people, and JSON pasted into YAML, close a bracket right under its key. Most parsers allow that, and js-yaml does
 * not. The slower `yaml` is loaded only then, to tell such brackets from those within text.
 */
async function parseLeniently(written) {
    try {
        return { text: written, events: parse(written) };
    }
    catch (error) {
        if (!(error instanceof _findings_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .v) || !error.message.includes('deficient indentation'))
            throw error;
    }
    const { CST, Lexer } = await __webpack_require__.e(/* import() */ 815).then(__webpack_require__.t.bind(__webpack_require__, 38815, 19));
    const markers = [CST.DOCUMENT, CST.FLOW_END, CST.SCALAR];
    const pieces = [];
    for (const token of new Lexer().lex(written)) {
        if (!markers.includes(token))
            pieces.push(token === ']' || token === '}' ? ` ${token}` : token);
    }
    const text = pieces.join('');
    return { text, events: parse(text) };
}
/** Every document in the file. Built from the parser's events, which alone have both the text as typed and its place. */
async function readYaml(source, findings) {
    const { text, events } = await parseLeniently(source);
    const lineAt = (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .lineCounter */ .LX)(text);
    const anchors = new Map();
    // Aliases are shared, not copied; these count what the file would hold if they were written out.
    let values = 0;
    let characters = 0;
    let next = 0;
    function closes() {
        const isEnd = (events[next]?.type ?? js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.POP) === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.POP;
        if (isEnd)
            next++;
        return isEnd;
    }
    function alias(name, line) {
        const anchor = anchors.get(name);
        if (anchor === undefined) {
            throw new _findings_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .v(`*${(0,_messages_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .excerpt */ .Kb)(name, 40)} names no anchor above it. If it is text, put it in quotes.`, line);
        }
        values += anchor.values;
        characters += anchor.characters;
        if (values > _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.values || characters > _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.aliasCharacters) {
            const limits = `${(0,_messages_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.values, 'value')} or ${(0,_messages_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.aliasCharacters, 'character')}`;
            throw new _findings_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .v(`aliases expand to more than ${limits}. Use fewer, or split the file.`, line);
        }
        return anchor.value;
    }
    function list() {
        const items = [];
        while (!closes())
            items.push(node());
        return items;
    }
    function mapping(start) {
        const result = new _value_js__WEBPACK_IMPORTED_MODULE_3__/* .Mapping */ .X9(lineAt(start));
        const written = new Set();
        while (!closes()) {
            const event = events[next];
            const end = event?.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.SCALAR && event.valueEnd >= 0 ? event.valueEnd : undefined;
            const line = lineAt(end ?? start);
            const name = node() ?? 'null';
            const value = node();
            if (typeof name !== 'string') {
                findings.problem('a list or an object is used as a key. If it is text, put it in quotes.', line);
                continue;
            }
            if (written.has(name)) {
                findings.problem(`the key "${(0,_messages_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .excerpt */ .Kb)(name, 40)}" is there twice. Remove one, or start a new case with "-".`, line);
            }
            written.add(name);
            // In {text: Free, with a receipt}, YAML ends the text at the comma and takes the rest for a key.
            COLON.lastIndex = end ?? 0;
            if (value === null && end !== undefined && !COLON.test(text)) {
                findings.problem(`"${(0,_messages_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .excerpt */ .Kb)(name, 40)}" stands alone within { }. Put text that holds a comma in quotes.`, line);
            }
            if (name === '<<')
                merge(value, result);
            else
                result.set(name, value);
        }
        return result;
    }
    function node() {
        const event = events[next++];
        if (event === undefined || event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.POP || event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.DOCUMENT)
            return null;
        const name = event.anchorStart < 0 ? undefined : text.slice(event.anchorStart, event.anchorEnd);
        if (event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.ALIAS)
            return alias(name ?? '', lineAt(event.anchorStart));
        const [valuesBefore, charactersBefore] = [values++, characters];
        if (values > _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.values)
            throw new _findings_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .v(`more than ${(0,_messages_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.values, 'value')}. Split the file.`);
        let value;
        if (event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.SCALAR) {
            value = (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .getScalarValue */ .KE)(text, event);
            characters += value.length;
            const tag = event.tagStart < 0 ? '' : text.slice(event.tagStart, event.tagEnd);
            if (/^!(?!!(str|int|float|bool|null|timestamp)$)/.test(tag)) {
                const message = `the YAML tag ${(0,_messages_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .excerpt */ .Kb)(tag, 40)} is not supported. If it is text, put it in quotes.`;
                findings.problem(message, lineAt(event.tagStart));
            }
            if (event.style === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .SCALAR_STYLE */ .jK.PLAIN && tag !== '!!str' && NULL.test(value))
                value = null;
        }
        else {
            value = event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.MAPPING ? mapping(event.start) : list();
        }
        if (name)
            anchors.set(name, { value, values: values - valuesBefore, characters: characters - charactersBefore });
        return value;
    }
    const documents = [];
    while (next++ < events.length)
        documents.push(...list());
    return documents;
}
function merge(sources, target) {
    for (const source of Array.isArray(sources) ? sources : [sources]) {
        if (!(source instanceof _value_js__WEBPACK_IMPORTED_MODULE_3__/* .Mapping */ .X9))
            continue;
        for (const [key, value] of source)
            if (!target.has(key))
                target.set(key, value);
    }
}


/***/ })

};
