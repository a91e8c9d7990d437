import { expect } from 'vitest';
import { loadCases } from '../../src/golden/load.js';
import { toOwnShape } from '../../src/golden/own-shape.js';
import { documentsOf, parseYaml } from '../../src/io/yaml.js';
import { folder } from '../support/folder.js';

export const loadFrom = (cwd, options = {}) =>
  loadCases({ golden: ['.'], fields: {}, cwd, workspace: cwd, ...options });

/** Loads a folder that holds these files. */
export const load = (files, options = {}) => loadFrom(folder(files), options);

/** The cases of sound files, in faithgate's own shape. */
export async function casesIn(files, options = {}) {
  const { cases, problems } = await load(files, options);
  expect(problems).toEqual([]);
  return cases.map(toOwnShape);
}

export const problemsIn = async (files, options = {}) => (await load(files, options)).problems;

export const warningsIn = async (files, options = {}) => (await load(files, options)).warnings;

/** The settings that a message proposes, as `load` takes them. `choice` counts them from 0. */
export function advised(message, choice = 0) {
  const [, written] = [...message.matchAll(/(fields: \{.*?\}|case-lists: \[.*?\]|join-rows: \w+)/g)][choice];
  const [{ fields = {}, 'case-lists': lists, 'join-rows': join }] = documentsOf(parseYaml(written)) as [
    Record<string, never>,
  ];
  return { fields, lists, join };
}

export const textsOf = ({ passages }) => passages.map(({ text }) => text);

export const jsonl = (...records) => records.map((record) => `${JSON.stringify(record)}\n`).join('');
