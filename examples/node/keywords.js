const STOP_WORDS = new Set(
  'a an and are be can do does for how i in is it my of the to what when which with'.split(' '),
);

function keywords(text) {
  const words = text.toLowerCase().match(/[a-z0-9]+/g) ?? [];
  return new Set(words.filter((word) => !STOP_WORDS.has(word)).map((word) => word.replace(/(ed|s)$/, '')));
}

/** How many of the query's keywords the text has. */
export function overlap(query, text) {
  const found = keywords(text);
  return [...keywords(query)].filter((word) => found.has(word)).length;
}
