export const id = 385;
export const ids = [385];
export const modules = {

/***/ 99385:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readTable: () => (/* binding */ readTable)
/* harmony export */ });
/* harmony import */ var csv_parse_sync__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25175);
/* harmony import */ var _messages_wording_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(89280);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96799);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8813);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45649);
/* harmony import */ var _shapes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67831);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2004);







const DELIMITERS = [',', ';', '\t', '|'];
const HEADER_SEARCH = { rows: 50, characters: 100_000 };
const TOTAL = /^((grand )?totals?|sum|average|avg|mean):?$/i;
const QUOTING_FIX = 'Put the whole cell in double quotes, and double each quote inside it.';
const filled = (cells) => cells.filter((cell) => !(0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isBlank */ .z3)(cell)).length;
/** The rows that are not empty, as far as they can be read. */
function split(text, options, firstLine = 1) {
    const lines = [];
    let line = firstLine;
    // csv-parse's own trimming refuses `"Yes" it is`, however relaxed its quotes.
    const rtrim = !options.relax_quotes;
    const keep = (cells, read) => {
        if (filled(cells) > 0)
            lines.push({ cells: rtrim ? cells : cells.map((cell) => cell.trimEnd()), line });
        if (lines.length > _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.cases + 1)
            throw new _findings_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .v(`more than ${(0,_messages_wording_js__WEBPACK_IMPORTED_MODULE_6__/* .count */ .U9)(_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.cases, 'case')}. Use fewer.`);
        line = firstLine + read.lines;
        return null;
    };
    try {
        (0,csv_parse_sync__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text, { ...options, record_delimiter: '\n', relax_column_count: true, ltrim: true, rtrim, on_record: keep });
        return { lines };
    }
    catch (error) {
        if (error instanceof csv_parse_sync__WEBPACK_IMPORTED_MODULE_0__/* .CsvError */ .J$)
            return { lines, brokenAt: line };
        throw error;
    }
}
/** The row and delimiter that give the most known column names. That passes over titles and Excel's `sep=;`. */
function findHeader(text, isKnown) {
    let best = { delimiter: ',', line: 1, known: 0, width: 0 };
    for (const delimiter of DELIMITERS) {
        const { lines } = split(text.slice(0, HEADER_SEARCH.characters), {
            delimiter,
            relax_quotes: true,
            to: HEADER_SEARCH.rows,
        });
        let widestAbove = 0;
        for (const { cells, line } of lines.slice(0, HEADER_SEARCH.rows)) {
            const known = new Set(cells.filter(isKnown)).size;
            // A lone known name below a row as wide is a value. With none, the header is the first row of several cells.
            const width = filled(cells);
            const mayBeHeader = known > 1 || (known === 1 ? width > widestAbove || widestAbove === 1 : widestAbove < 2);
            const isBetter = known > best.known || (known === best.known && width > best.width && (known === 0 || line <= best.line));
            if (mayBeHeader && isBetter)
                best = { delimiter, line, known, width };
            widestAbove = Math.max(widestAbove, width);
        }
    }
    return best;
}
/** A quote within a cell, as in `a 5" screen`, is harmless. One that opens a cell and is not closed swallows rows. */
function splitBody(text, delimiter, firstLine) {
    const strict = split(text, { delimiter }, firstLine);
    if (strict.brokenAt === undefined)
        return strict.lines;
    const { lines, brokenAt } = split(text, { delimiter, relax_quotes: true }, firstLine);
    const isDoubtful = (cell) => cell.startsWith('"') && /\n|\\"/.test(cell);
    const doubtful = lines.find(({ cells, line }) => line >= (strict.brokenAt ?? 0) && cells.some(isDoubtful));
    const line = doubtful?.line ?? brokenAt;
    if (line !== undefined)
        throw new _findings_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .v(`a quote in this row is not closed, or not doubled. ${QUOTING_FIX}`, line);
    return lines;
}
function checkNames({ cells, line }, isKnown) {
    const seen = new Set();
    for (const name of cells.filter(isKnown)) {
        if (seen.has((0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .simplified */ .N)(name)))
            throw new _findings_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .v(`two columns are named "${(0,_messages_wording_js__WEBPACK_IMPORTED_MODULE_6__/* .excerpt */ .Kb)(name, 40)}". Rename one.`, line);
        seen.add((0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .simplified */ .N)(name));
    }
}
/** A sheet of results often ends with the mean of each score, labelled in the first column. */
function isTotalRow({ cells }, names, isKnown) {
    const label = cells.findIndex((cell) => !(0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isBlank */ .z3)(cell));
    const hasOtherField = names.some((name, column) => column !== label && isKnown(name) && !(0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isBlank */ .z3)(cells[column]));
    return TOTAL.test(cells[label] ?? '') && filled(cells) > 1 && !hasOtherField;
}
/** The rows of a CSV or TSV file. A column that is empty in every row holds nulls: it was never filled in. */
function readTable(text, fields, findings) {
    const known = new Set([..._shapes_js__WEBPACK_IMPORTED_MODULE_4__/* .ROLES */ .gg.flatMap(_shapes_js__WEBPACK_IMPORTED_MODULE_4__/* .namesFor */ .GT), ...Object.values(fields)].map(_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .simplified */ .N));
    const isKnown = (name) => known.has((0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .simplified */ .N)(name)) || /^answers\s*\./i.test(name);
    const { delimiter, line: headerLine } = findHeader(text, isKnown);
    let start = 0;
    for (let line = 1; line < headerLine; line++)
        start = text.indexOf('\n', start) + 1;
    const [header, ...body] = splitBody(text.slice(start), delimiter, headerLine);
    if (header === undefined)
        return [];
    checkNames(header, isKnown);
    if (/[^\s,;]/.test(text.slice(0, start)))
        findings.notes.push(`the header is on line ${headerLine}.`);
    const names = header.cells.map((name) => name.trim());
    const width = names.findLastIndex((name) => name !== '') + 1;
    // An unquoted comma pushes the cells after it along, and what falls off the end may well be an empty one.
    const allEndInDelimiter = body.every(({ cells }) => cells.length > names.length);
    const lines = body.filter(({ cells, line }) => {
        const isHeaderAgain = names.every((name, column) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .simplified */ .N)(cells[column] ?? '') === (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .simplified */ .N)(name));
        const isComment = width > 1 && cells.length === 1 && cells[0]?.startsWith('# ');
        if (isHeaderAgain || isComment)
            return false;
        const mustBeEmpty = cells.slice(names.length - (allEndInDelimiter ? 0 : 1));
        if (cells.length <= names.length || filled(mustBeEmpty) === 0)
            return true;
        const mark = delimiter === '\t' ? 'a tab' : `"${delimiter}"`;
        findings.problem(`${cells.length} cells under a header of ${width}. Put text that holds ${mark} in double quotes.`, line);
        return false;
    });
    const last = lines.at(-1);
    if (last && isTotalRow(last, names, isKnown)) {
        findings.notes.push(`line ${last.line} is a row of totals, not a case.`);
        lines.pop();
    }
    const columns = names
        .map((name, index) => ({ name, index, isUsed: lines.some(({ cells }) => !(0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isBlank */ .z3)(cells[index])) }))
        .filter(({ name }) => name !== '');
    if (columns.length * lines.length > _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.values) {
        throw new _findings_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .v(`more than ${(0,_messages_wording_js__WEBPACK_IMPORTED_MODULE_6__/* .count */ .U9)(_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.values, 'value')}. Split the file.`);
    }
    return lines.map(({ cells, line }) => new _value_js__WEBPACK_IMPORTED_MODULE_5__/* .Mapping */ .X9(line, columns.map(({ name, index, isUsed }) => [name, isUsed ? (cells[index] ?? '') : null])));
}


/***/ })

};
