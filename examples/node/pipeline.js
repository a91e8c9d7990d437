// A faithgate pipeline: one request a line on standard input, one reply a line on standard output.
import { createInterface } from 'node:readline';
import { overlap } from './keywords.js';
import { retrieve } from './retriever.js';

// Your model call goes here. This stand-in quotes the sentence that best matches the query.
async function generate(query, passages) {
  const [best] = passages
    .flatMap(({ text }) => text.split(/(?<=\.)\s+/))
    .sort((a, b) => overlap(query, b) - overlap(query, a));
  return best && overlap(query, best) >= 2 ? best : "I don't know. The documents do not say.";
}

for await (const line of createInterface({ input: process.stdin })) {
  const { id, query, k } = JSON.parse(line);
  try {
    const passages = await retrieve(query, k);
    console.log(JSON.stringify({ id, answer: await generate(query, passages), passages }));
  } catch (error) {
    console.log(JSON.stringify({ id, error: String(error) }));
  }
}
