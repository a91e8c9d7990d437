/**
 * What the child process runs, as text, so that no second file has to ship in the bundle. It loads the module, says
 * `{}` or `{error}`, and then answers each `{input}` with `{json}` or `{error}`. An error has the module's own line.
 */
export const CHILD_PROGRAM = `
const { pathToFileURL } = require('node:url');
const { basename } = require('node:path');
const file = process.argv[1];

function describe(error) {
  if (!(error instanceof Error)) return { error: String(error) };
  const names = [basename(file), basename(pathToFileURL(file).href)];
  const frames = String(error.stack).split('\\n');
  const place = frames.find((frame) => names.some((name) => frame.includes(name + ':'))) ?? '';
  const line = /:(\\d+)(?::\\d+)?\\)?$/.exec(place)?.[1];
  return { error: (error.name === 'Error' ? '' : error.name + ': ') + error.message, line };
}

async function serve() {
  const { default: exported } = await import(pathToFileURL(file).href);
  const map = exported?.default ?? exported;
  if (typeof map !== 'function') throw 'its default export is not a function. Write: export default (input) => ({ ... })';
  process.on('message', async ({ input }) => {
    try {
      process.send({ json: JSON.stringify(await map(input)) });
    } catch (error) {
      process.send(describe(error));
    }
  });
  process.send({});
}

process.on('disconnect', () => process.exit());
serve().catch((error) => process.send(describe(error)));
`;
