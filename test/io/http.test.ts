import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { askedWaitMs, withRetries } from '../../src/io/http.js';

const refusal = (status, headers = {}, message = 'Refused') =>
  Object.assign(new Error(message), { status, response: { headers } });
const NOW = { 'retry-after': '0' };
const options = { longestWaitMs: 60_000 };
const failing = (...errors) =>
  vi.fn(async () => {
    if (errors.length > 0) throw errors.shift();
    return 'sent';
  });

describe('the wait before another try', () => {
  it('is what the server asks for: in seconds, as a date, or as the end of a rate limit', () => {
    const now = Date.UTC(2030, 0, 1);
    const clock = vi.spyOn(Date, 'now').mockReturnValue(now);
    onTestFinished(() => clock.mockRestore());
    expect(
      [
        refusal(503, { 'retry-after': '7' }),
        refusal(429, { 'retry-after': 'Tue, 01 Jan 2030 00:00:30 GMT' }),
        refusal(403, { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': now / 1000 + 9 }),
        refusal(403, {}, 'You have exceeded a secondary rate limit'),
        refusal(403),
        refusal(404, NOW),
      ].map(askedWaitMs),
    ).toEqual([7000, 30_000, 9000, 60_000, undefined, undefined]);
  });

  it('is never longer than the caller allows: the request fails instead', async () => {
    const send = failing(refusal(503, { 'retry-after': '3600' }));
    await expect(withRetries(send, options)).rejects.toMatchObject({ status: 503 });
    expect(send).toHaveBeenCalledOnce();
  });

  it('otherwise doubles, and ends at the fifth try', async () => {
    vi.useFakeTimers();
    const random = vi.spyOn(Math, 'random').mockReturnValue(0);
    onTestFinished(() => {
      random.mockRestore();
      vi.useRealTimers();
    });
    const start = Date.now();
    const times = [];
    const send = async () => {
      times.push(Date.now() - start);
      throw refusal(503, { 'retry-after': 'soon' });
    };
    await Promise.all([expect(withRetries(send, options)).rejects.toThrow('Refused'), vi.runAllTimersAsync()]);
    expect(times).toEqual([0, 200, 600, 1400, 3000]);
  });

  it('is cut short by the signal', async () => {
    const send = failing(refusal(429, { 'retry-after': '50' }));
    await expect(withRetries(send, { ...options, signal: AbortSignal.timeout(1) })).rejects.toThrow(/abort/i);
    expect(send).toHaveBeenCalledOnce();
  });
});

it.each([refusal(403), refusal(404), refusal(422), new Error('A bug')])('does not repeat after %o', async (error) => {
  await expect(withRetries(failing(error), options)).rejects.toBe(error);
});

describe('a request that must not be repeated blindly', () => {
  it('is not sent again when it went through', async () => {
    const send = failing(refusal(502, NOW));
    expect(await withRetries(send, { ...options, findEffect: async () => 'found' })).toBe('found');
    expect(send).toHaveBeenCalledOnce();
  });

  it('is sent again only once it is known not to have gone through', async () => {
    const send = failing(refusal(502, NOW));
    const findEffect = vi.fn().mockRejectedValueOnce(refusal(503, NOW)).mockResolvedValue(undefined);
    expect(await withRetries(send, { ...options, findEffect })).toBe('sent');
    expect([send.mock.calls.length, findEffect.mock.calls.length]).toEqual([2, 2]);
  });
});
