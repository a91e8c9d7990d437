// Uses each face of the library on the case in golden/, and prints the results.
import { readFileSync } from 'node:fs';
import { evaluate, FaithfulnessJudge, InputError } from 'faithgate';

const { query, answer, passages } = JSON.parse(readFileSync('golden/cases.jsonl', 'utf8'));
const result = await new FaithfulnessJudge().score({ query, answer, passages });
const report = await evaluate({ threshold: 0.6 });
const isInputError = await evaluate({ threshold: 60 }).catch((error) => error instanceof InputError);
process.stdout.write(JSON.stringify({ result: result.toDict(), report, isInputError }));
