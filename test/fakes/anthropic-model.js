// Stands in for the model with rules that a test can predict. It says nothing about how well Claude judges.
import { replyToEditor } from './anthropic-editor.js';
import { replyToWriter } from './anthropic-generate.js';
import { replyToMeasure } from './anthropic-measures.js';
import { blocksOf } from './anthropic-rules.js';

const FIRST_READING = 'You audit answers from a retrieval-augmented assistant. Your one question';
const REFUSAL = /^(i don't know|i do not know|the passages do not say|hello)\b/i;

const plain = (text) =>
  text
    .toLowerCase()
    .replace(/\[p\d+\]|^\s*[-*] /g, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
const withoutNumbers = (text) => plain(text).replace(/\d+/g, '#');

/** What a request asks: for a judge's request, the numbered sentences; otherwise the prompt. */
export function readRequest(params) {
  const texts = blocksOf(params.messages[0].content).map(({ text }) => text);
  const system = blocksOf(params.system)
    .map(({ text }) => text)
    .join('');
  const call = { params, system, text: texts.join('\n') };
  if (!system.startsWith(FIRST_READING)) {
    const reply = replyToMeasure(params) ?? replyToWriter(params) ?? replyToEditor(params);
    if (reply !== undefined) return { ...call, kind: 'measure', reply };
    return { ...call, kind: params.output_config ? 'other' : 'answer' };
  }
  const { passages, history, query } = JSON.parse(texts[0]);
  const { answer } = JSON.parse(texts[1]);
  return { ...call, kind: 'judge', passages, history, query, answer, correction: texts[2] };
}

const LINKING_WORDS = new Set('a an the your is are was has have been by with of and it its'.split(' '));

/** The fields of one passage whose values the claim gives, if their names and values hold all of its words. */
function fieldsStating(claim, passages) {
  const words = plain(claim).split(' ');
  for (const { sentences } of passages) {
    const fields = Object.entries(sentences).filter(([, text]) => {
      const value = /^\S+: (.+)/s.exec(text)?.[1];
      return value && ` ${plain(claim)} `.includes(` ${plain(value)} `);
    });
    const stated = new Set(fields.flatMap(([, text]) => plain(text).split(' ')));
    const isStated = (word) => LINKING_WORDS.has(word) || stated.has(word) || stated.has(`${word}s`);
    if (fields.length > 0 && words.every(isStated)) return fields.map(([number]) => Number(number));
  }
  return [];
}

/** A sentence is supported if a passage sentence contains it, and contradicted if it would but for its numbers. */
export function verdictsFor({ passages, answer }) {
  const sentences = passages.flatMap((passage) => Object.entries(passage.sentences));
  const reply = { claims: [], no_claim: [], summary: 'Checked against the passages.' };
  for (const [number, claim] of Object.entries(answer)) {
    const find = (form) => sentences.find(([, text]) => form(text).includes(form(claim)))?.[0];
    const [exact, similar] = [find(plain), find(withoutNumbers)];
    const fields = exact ? [] : fieldsStating(claim, passages);
    const verdict = exact || fields.length > 0 ? 'supported' : similar ? 'contradicted' : 'unsupported';
    if (REFUSAL.test(claim)) reply.no_claim.push(Number(number));
    else
      reply.claims.push({
        sentence: Number(number),
        claim,
        evidence: fields.length > 0 ? fields : similar ? [Number(exact ?? similar)] : [],
        verdict,
      });
  }
  return reply;
}

/** An answer is the first sentence of the first passage. */
export function replyTo(call) {
  if (call.kind === 'measure') return typeof call.reply === 'string' ? call.reply : JSON.stringify(call.reply);
  if (call.kind === 'judge') return JSON.stringify(verdictsFor(call));
  return /<passage [^>]*>\n(.+?[.\n])/.exec(`${call.system}\n${call.text}`)?.[1].trim() ?? "I don't know.";
}
