import { InvalidArgumentError, Option } from 'commander';

const MOST_SHOWN = 1000;

function amountOf(text: string): string {
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= MOST_SHOWN) return text;
  throw new InvalidArgumentError(`Give a whole number from 1 to ${MOST_SHOWN}, as in --show 3.`);
}

export const showOption = (description: string): Option => new Option('--show <n>', description).argParser(amountOf);
