// Cases for the fake judge, which supports a sentence that a passage contains.

/** A case whose answer repeats its passage. */
export function sound(number, more = {}) {
  return {
    id: `case-${number}`,
    query: `How long does order ${number} take?`,
    passages: [{ id: 'shipping.md', text: `Order ${number} ships in 3 days. Returns are accepted within 30 days.` }],
    answer: `Order ${number} ships in 3 days. Returns are accepted within 30 days.`,
    ...more,
  };
}

/** Scores 0.5: its second sentence is made up. */
export const flawed = (number, more = {}) =>
  sound(number, { answer: `Order ${number} ships in 3 days. Gift wrapping costs nothing extra.`, ...more });

export const refused = (number, more = {}) => sound(number, { answer: "I don't know.", ...more });

/** `count` cases, numbered from `first`. */
export const many = (count, make = sound, first = 1) =>
  Array.from({ length: count }, (_, index) => make(first + index));

export const jsonl = (cases) => `${cases.map((each) => JSON.stringify(each)).join('\n')}\n`;
