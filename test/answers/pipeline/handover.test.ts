import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { call, requestsFor, script } from './calls.js';
import { serve } from './server.js';

function gate() {
  let open = () => {};
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  return { open, opened };
}

describe('the first answer is handed over before the second is written', () => {
  it('by a URL', async () => {
    const { open, opened } = gate();
    const { url } = await serve(async ({ id, send }) => {
      if (id === 'b') await opened;
      send({ answer: id, passages: [{ id: 'faq.md', text: 'Text.' }] });
    });
    expect((await call({ url }, requestsFor('a', 'b'), { onReply: open })).texts).toEqual({ a: 'a', b: 'b' });
  });

  it('by a function', async () => {
    const { open, opened } = gate();
    const ask = ({ id }) => (id === 'b' ? opened.then(() => id) : id);
    expect((await call({ function: ask }, requestsFor('a', 'b'), { onReply: open })).texts).toEqual({ a: 'a', b: 'b' });
  });

  it('by a command', async () => {
    const endpoint = script(`
      say({ id: 'a', answer: 'a', passages: ['Text.'] });
      const poll = setInterval(() => {
        if (!fs.existsSync('seen')) return;
        clearInterval(poll);
        say({ id: 'b', answer: 'b' });
      }, 5);`);
    const onReply = () => writeFileSync(join(endpoint.cwd, 'seen'), '');
    expect((await call(endpoint, requestsFor('a', 'b'), { onReply })).texts).toEqual({ a: 'a', b: 'b' });
  });
});

describe('a case that is asked again alone is read as it was among the others', () => {
  it('when it retrieved nothing', async () => {
    const { url } = await serve(({ id, send }) => send({ answer: 'A', ...(id === 'b' && { hits: ['Some text.'] }) }));
    const endpoint = { url, reply: { passages: 'hits' } };
    const first = await call(endpoint, requestsFor('a', 'b'), { concurrency: 1 });
    const again = await call(endpoint, requestsFor('a'));
    expect([first, again].map(({ replies }) => replies.get('a').passages)).toEqual([[], []]);
  });

  it('when its passages are numbered by place', async () => {
    const endpoint = { function: ({ query }) => ({ answer: 'A', passages: [{ id: '0', text: query }] }) };
    const first = await call(endpoint, requestsFor('a', 'b'));
    const again = await call(endpoint, requestsFor('a'));
    expect([first, again].map(({ replies }) => replies.get('a').passages[0].unnamed)).toEqual([true, true]);
  });
});

it('holds back only the first few of many numbered replies', async () => {
  let asked = 0;
  const askedAtHandover = [];
  const ask = () => ({ answer: 'A', passages: [{ id: 'doc-1', text: `Text ${++asked}.` }] });
  const requests = requestsFor(...'abcdefghij');
  await call({ function: ask }, requests, { concurrency: 1, onReply: () => askedAtHandover.push(asked) });
  expect(askedAtHandover).toEqual([...Array(8).fill(8), 9, 10]);
});
