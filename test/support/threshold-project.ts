import { project } from './project.js';

/** A project whose runs take no measures, so that each answer is one request to Claude. */
export async function thresholdProject(cases, files = {}) {
  const repository = await project(cases, files);
  return {
    ...repository,
    evaluate: (settings = {}, options = {}) => repository.evaluate({ policy: 'threshold', ...settings }, options),
    cli: (args, env = {}) => repository.cli(args[0] === 'run' ? [...args, '--policy', 'threshold'] : args, env),
  };
}
