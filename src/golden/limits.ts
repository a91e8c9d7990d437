/** Well above real use. They exist so that a wrong or hostile file is refused quickly instead of exhausting memory. */
export const LIMITS = {
  fileBytes: 200_000_000,
  /** The query, passages and answers of one case together. */
  caseCharacters: 2_000_000,
  cases: 100_000,
  /** Lists and objects within one another. */
  depth: 100,
  /** Texts, lists and objects in one file, with YAML aliases written out. */
  values: 5_000_000,
  /** What the aliases of one YAML file stand for. */
  aliasCharacters: 500_000_000,
} as const;
