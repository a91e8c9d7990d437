/** A report with fixed values for what differs from run to run, or with a prompt's wording. */
export function steady(report) {
  const tokens = { input_tokens: 9000, output_tokens: 700, cache_write_tokens: 0, cache_read_tokens: 0 };
  const usage = { ...tokens, requests: 4, cached: 3, cost_usd: 0.04, saved_tokens: 900, saved_usd: 0.01 };
  const variants = report.variants.map((variant) => ({
    ...variant,
    latency: { answer_ms: null, judge_ms: { median: 1800, p95: 2600 } },
  }));
  const origin = {
    commit: 'a'.repeat(40),
    repository_url: 'https://github.com/acme/helpdesk',
    run_url: 'https://github.com/acme/helpdesk/actions/runs/99',
  };
  return { ...report, usage, variants, origin };
}
