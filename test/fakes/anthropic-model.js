// Stands in for the model with rules that a test can predict. It says nothing about how well Claude judges.
import { blocksOf } from './anthropic-rules.js';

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
  if (!params.output_config) return { kind: 'answer', params, system, text: texts.join('\n') };
  const { passages, query } = JSON.parse(texts[0]);
  const { answer } = JSON.parse(texts[1]);
  return { kind: 'judge', params, system, text: texts.join('\n'), passages, query, answer, correction: texts[2] };
}

/** A sentence is supported if a passage sentence contains it, and contradicted if it would but for its numbers. */
export function verdictsFor({ passages, answer }) {
  const sentences = passages.flatMap((passage) => Object.entries(passage.sentences));
  const reply = { claims: [], no_claim: [], summary: 'Checked against the passages.' };
  for (const [number, claim] of Object.entries(answer)) {
    const find = (form) => sentences.find(([, text]) => form(text).includes(form(claim)))?.[0];
    const [exact, similar] = [find(plain), find(withoutNumbers)];
    const verdict = exact ? 'supported' : similar ? 'contradicted' : 'unsupported';
    if (REFUSAL.test(claim)) reply.no_claim.push(Number(number));
    else
      reply.claims.push({
        sentence: Number(number),
        claim,
        evidence: similar ? [Number(exact ?? similar)] : [],
        verdict,
      });
  }
  return reply;
}

/** An answer is the first sentence of the first passage. */
export function replyTo(call) {
  if (call.kind === 'judge') return JSON.stringify(verdictsFor(call));
  return /<passage [^>]*>\n(.+?[.\n])/.exec(`${call.system}\n${call.text}`)?.[1].trim() ?? "I don't know.";
}
