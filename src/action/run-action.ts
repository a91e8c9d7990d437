/** One file is started in three roles: as the step, as the step's cache process, and once more when the job ends. */
export async function runAction(): Promise<number> {
  if (process.argv[2] === 'cache') return (await import('./cache-process.js')).serveCache();
  // The runner hands what the step saved to the action's post-job run, as variables.
  if (process.env.STATE_started) return (await import('./page-link.js')).linkUploadedPage();
  return (await import('./run-step.js')).runStep();
}
