// No test may pick up a real key, a real runner's state or a proxy from the machine that it runs on.
for (const name of Object.keys(process.env)) {
  if (/^(ANTHROPIC_|GITHUB_|ACTIONS_|RUNNER_|INPUT_|(HTTPS?|ALL|NO)_PROXY$)/i.test(name)) delete process.env[name];
}
