import { expect, it } from 'vitest';
import { serve } from '../answers/pipeline/server.js';
import { jsonl } from '../golden/loading.js';
import { folder } from '../support/folder.js';
import { launch } from '../support/project.js';

/** Runs the command line with no key. */
const cli = (files, ...args) => launch('cli.js', args, { cwd: folder(files), env: {} });

const ROW = {
  id: 'a',
  history: [{ role: 'user', content: 'Where is order A7?' }],
  query: 'Who brings it?',
  answer: '<think>Perhaps UPS.</think>DHL does.',
  passages: [
    { id: 'faq', title: 'Shipping', text: 'We ship daily.\n::warning::Call us.' },
    { order: 'A7', carrier: 'DHL' },
  ],
};

it('prints the first cases of a golden set as the judge gets them', async () => {
  const { code, stdout } = await cli({ 'golden/a.jsonl': jsonl(ROW, { ...ROW, id: 'b' }) }, 'validate', '--show', '1');
  expect(code).toBe(0);
  expect(stdout).toMatchInlineSnapshot(`
    "Case a (golden/a.jsonl:1; recorded)
    History:
      user: Where is order A7?
    Question:
      Who brings it?
    Answer:
      DHL does.
    Passage 1 (faq):
      title: Shipping
      We ship daily.
      : :warning::Call us.
    Passage 2 (P2):
      order: A7
      carrier: DHL

    2 cases in 1 file, ready to run. Variants: recorded.
    "
  `);
});

it('calls the endpoint for those cases alone, and exits 3 when it fails', async () => {
  const replies = [{ answer: 'UPS does.', passages: ['UPS brings it.'] }, { error: 'closed' }];
  const { url } = await serve(({ response }) => response.end(JSON.stringify(replies.shift())));
  const files = {
    'golden/a.jsonl': jsonl({ query: 'Who?' }, { query: 'When?' }),
    'faithgate.yml': `variants: [{name: app, url: "${url}"}]`,
  };
  const first = await cli(files, 'validate', '--show', '1');
  expect([first.code, replies.length]).toEqual([0, 1]);
  expect(first.stdout).toContain('Answer:\n  UPS does.\nPassage 1 (P1):\n  UPS brings it.');
  expect(await cli(files, 'validate', '--show', '1')).toMatchObject({
    code: 3,
    stdout: expect.stringContaining('closed'),
  });
});

it('prints an error that several cases share once', async () => {
  const { url } = await serve(({ response }) => response.end(JSON.stringify({ error: 'closed' })));
  const files = {
    'golden/a.jsonl': jsonl({ id: 'who', query: 'Who?' }, { id: 'when', query: 'When?' }),
    'faithgate.yml': `variants: [{name: app, url: "${url}"}]`,
  };
  const { stdout } = await cli(files, 'validate', '--show', '2');
  expect(stdout.match(/closed|The same as for who/g)).toEqual(['closed', 'The same as for who']);
});

it('asks Claude for no answer to a prompt', async () => {
  const { code, stdout } = await cli(
    { 'golden/a.jsonl': jsonl(ROW) },
    'validate',
    '--show',
    '1',
    '--variants',
    'strict',
  );
  expect([code, stdout]).toEqual([0, expect.stringContaining('Answer: Claude writes it in the run.')]);
});

it('prints the same texts for a trace', async () => {
  const texts = ({ stdout }) => stdout.split('\n\n')[0].replace(/^Case .*/, '');
  const files = { 'golden/a.jsonl': jsonl(ROW) };
  const [golden, audit] = [
    await cli(files, 'validate', '--show', '3'),
    await cli(files, 'audit', 'golden', '--show', '3'),
  ];
  expect([audit.code, texts(audit)]).toEqual([0, texts(golden)]);
});

it('refuses an amount that is no number', async () => {
  expect((await cli({}, 'validate', '--show', 'all')).code).toBe(2);
});
