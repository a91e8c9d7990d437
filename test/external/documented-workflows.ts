import { dump, loadAll } from 'js-yaml';

const YAML_BLOCK = /^( *)```ya?ml\b.*\n([\s\S]*?)^\1```/gm;

const isStep = (value) => value?.uses !== undefined || value?.run !== undefined;
const withJob = (job) => ({ on: 'pull_request', jobs: { example: { 'runs-on': 'ubuntu-latest', ...job } } });

/** The block as a whole workflow; undefined when it is something else, such as a config or a golden set. */
function asWorkflow(block) {
  const [value] = loadAll(block);
  if (value?.jobs) return value.on ? block : dump({ on: 'pull_request', ...value });
  if (value?.steps) return dump(withJob(value));
  if (Array.isArray(value)) return value.some(isStep) ? dump(withJob({ steps: value })) : undefined;
  if (value?.on || value?.permissions) return dump({ ...withJob({ steps: [{ run: 'make' }] }), ...value });
  return undefined;
}

/** Each YAML block of a Markdown page that is a workflow or a part of one, completed so that it can be linted. */
export function workflowsIn(page) {
  return [...page.matchAll(YAML_BLOCK)].flatMap(({ 2: block, index }) => {
    const workflow = asWorkflow(block);
    return workflow ? [{ line: page.slice(0, index).split('\n').length, workflow }] : [];
  });
}
