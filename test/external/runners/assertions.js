// The same tests for both runners. Those named "red" are meant to fail.
const passages = [{ id: 'faq.md', text: 'Returns are accepted within 30 days. Refunds take 10 days.' }];
const SOUND = 'Refunds take 10 days.';
const FLAWED = 'Refunds take 5 days.';

module.exports = ({ test, expect, timers, evaluate }) => {
  test('green: a sound answer', () => expect(SOUND).toBeFaithfulTo(passages));
  test('green: a flawed answer with .not', () => expect(FLAWED).not.toBeFaithfulTo(passages));
  test('green: the offline judge', () => expect(SOUND).toBeFaithfulTo(passages, { offline: true }));
  test('red: a flawed answer', () => expect(FLAWED).toBeFaithfulTo(passages));
  test('red: no key, with .not', () => expect(FLAWED).not.toBeFaithfulTo(passages, { apiKey: '' }));
  test('red: a wrong key, with .not', () => expect(FLAWED).not.toBeFaithfulTo(passages, { apiKey: 'wrong' }));
  test('red: an empty answer, with .not', () => expect('').not.toBeFaithfulTo(passages));

  test('green: under fake timers, with a retry', async () => {
    timers.useFakeTimers();
    await expect(SOUND).toBeFaithfulTo(passages, { query: 'Throttled?' });
    const report = await evaluate({
      cases: [{ query: 'How long?' }],
      variants: { app: async () => ({ answer: FLAWED, passages }) },
    });
    timers.useRealTimers();
    expect([report.status, report.variants[0].score]).toEqual(['failed', 0]);
  });
};
