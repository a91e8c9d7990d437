import { glob } from 'tinyglobby';
import { loadCases } from '../../golden/load.js';
import type { Case } from '../../model/case.js';

const LIKELY_NAME =
  /golden|eval|test[-_]?(set|case|data)|dataset|ragas|promptfoo|queries|cases|(^|[^a-z])qa([^a-z]|$)/i;
const IGNORED = ['node_modules', 'dist', 'build', 'vendor', 'venv', 'target'].map((folder) => `**/${folder}/**`);
const DEEPEST = 4;
const MOST_TRIED = 40;

export interface Discovery {
  /** The most promising golden set. */
  best?: { path: string; cases: Case[]; possibleAnswers: string[] };
  others: string[];
}

const readiness = (cases: readonly Case[]): number =>
  2 * Number(cases.every(({ passages }) => passages)) + Number(cases.every(({ answers }) => answers.size > 0));

/** Looks for a golden set that the repository has already: its `golden` folder, or a file with a telling name. */
export async function discoverGoldenSet(cwd: string): Promise<Discovery> {
  const load = async (path: string) => {
    const { cases, problems, possibleAnswers } = await loadCases({ golden: [path], fields: {}, cwd, workspace: cwd });
    return problems.length === 0 ? [{ path, cases, possibleAnswers }] : [];
  };
  const [folder] = await load('golden');
  if (folder) return { best: folder, others: [] };

  const files = await glob('**/*.{yml,yaml,json,jsonl,csv,tsv,xlsx,parquet}', {
    cwd,
    ignore: IGNORED,
    deep: DEEPEST,
    followSymbolicLinks: false,
  });
  const likely = files
    .filter((file) => LIKELY_NAME.test(file))
    .sort()
    .slice(0, MOST_TRIED);
  const sets = (await Promise.all(likely.map(load))).flat();
  const [best, ...others] = sets.sort(
    (a, b) => readiness(b.cases) - readiness(a.cases) || b.cases.length - a.cases.length,
  );
  return { best, others: others.map(({ path }) => path) };
}

const DOCS_FOLDERS = '{docs,doc,documentation,kb,knowledge,knowledge-base,knowledge_base,content,corpus,help}';

/** The folder with the most documents that cases could be written from, if there is one with a telling name. */
export async function discoverDocs(cwd: string): Promise<string | undefined> {
  const options = { cwd, ignore: IGNORED, deep: 2 * DEEPEST, followSymbolicLinks: false };
  const files = await glob(`{,data/}${DOCS_FOLDERS}/**/*.{md,mdx,html,txt,pdf}`, options);
  const counts = new Map<string, number>();
  for (const file of files.sort()) {
    const folder = /^(data\/)?[^/]+/.exec(file)?.[0] ?? '';
    counts.set(folder, (counts.get(folder) ?? 0) + 1);
  }
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}
