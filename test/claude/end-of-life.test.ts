import { expect, it, onTestFinished, vi } from 'vitest';
import { openClaude } from '../../src/claude/access.js';
import { settingsSchema } from '../../src/settings/schema.js';
import { silentLog } from '../../src/text/log.js';
import { API_KEY, apiError, startAnthropic } from '../fakes/anthropic.js';
import { many } from '../support/cases.js';
import { folder } from '../support/folder.js';
import { project, started } from '../support/project.js';

const MODEL = 'claude-sonnet-4-6';
const DEPRECATED = { lifecycle: 'deprecated', retires_at: '2027-04-15T00:00:00Z' };
const USES = [{ model: MODEL, setting: 'judge-model' }];

async function apiSaying(lifecycle) {
  const api = await started(startAnthropic({ lifecycles: { [MODEL]: lifecycle } }));
  const settings = { ...settingsSchema.parse({ 'base-url': api.url, 'anthropic-api-key': API_KEY }), cwd: folder() };
  return { api, warnings: (uses = USES) => openClaude(settings, { env: {}, log: silentLog }).endOfLife(uses) };
}

function daysLater(days) {
  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + days * 86_400_000);
  onTestFinished(() => clock.mockRestore());
}

it('names the day, and the lines that choose the successor', async () => {
  const { api, warnings } = await apiSaying(DEPRECATED);
  const uses = [...USES, { model: MODEL, setting: 'answer-model' }, { model: 'claude-sonnet-5', setting: 'model' }];
  expect(await warnings(uses)).toEqual([
    'claude-sonnet-4-6 is deprecated, and stops working on 2027-04-15. To move on, set "judge-model: claude-sonnet-5-6" and "answer-model: claude-sonnet-5-6".',
  ]);
  expect(api.lookups.sort()).toEqual([MODEL, 'claude-sonnet-5']);
});

it('asks once a day, and keeps what it knew when the API fails', async () => {
  const { api, warnings } = await apiSaying(DEPRECATED);
  const first = await warnings();
  expect([await warnings(), api.lookups.length]).toEqual([first, 1]);
  api.lifecycles[MODEL] = apiError(529, 'Overloaded');
  daysLater(2);
  expect([await warnings(), api.lookups.length]).toEqual([first, 2]);
});

it.each([[apiError(404, 'Not found')], [apiError(401, 'No')], [{ drop: true }], [{ hang: true }]])(
  'says nothing, and does not ask again that day, after %j',
  async (fault) => {
    const { api, warnings } = await apiSaying(fault);
    expect([await warnings(), await warnings(), api.lookups.length]).toEqual([[], [], 1]);
  },
);

it('warns in the report of a run that passes, and of the cached run after it', async () => {
  const { api, evaluate, read } = await project(many(2));
  api.lifecycles[MODEL] = DEPRECATED;
  for (const isCached of [false, true]) {
    const { status, notices, usage } = await evaluate();
    expect([status, usage.requests === 0, api.lookups.length]).toEqual(['passed', isCached, 1]);
    expect(notices).toContainEqual(expect.objectContaining({ level: 'note', code: 'end-of-life' }));
    expect(read('.faithgate/report.md')).toContain('judge-model: claude-sonnet-5-6');
  }
});

it('does not ask about a model that the run leaves unused', async () => {
  const { api, evaluate } = await project(many(1));
  await evaluate({ judge: 'offline' });
  expect(api.lookups).toEqual([]);
});
