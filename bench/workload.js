const WORDS =
  `account balance carrier delivery estimate invoice label manager order parcel payment period receipt record
region request return schedule service shipment statement supplier warehouse window`.split(/\s+/);
const VERBS = ['confirms', 'follows', 'includes', 'replaces', 'requires', 'updates'];

/** The same cases on every run, and no two alike, so that no request is saved by chance. */
export function makeCases(count, variants) {
  let state = 1;
  const pick = (items) => {
    state = (state * 48_271) % 2_147_483_647;
    return items[state % items.length];
  };
  const phrase = () => `${pick(WORDS)} ${pick(WORDS)}`;
  // 99 characters, so that six make a passage of 600.
  const sentence = () =>
    `${`The ${phrase()} ${pick(VERBS)} the ${phrase()} for each ${phrase()} in every ${phrase()} and ${phrase()} of the ${phrase()}`.slice(0, 97)}s.`;

  return Array.from({ length: count }, (_, index) => {
    const sentences = Array.from({ length: 18 }, sentence);
    const passages = [0, 6, 12].map((start) => `${sentences.slice(start, start + 6).join(' ')} `);
    // One sentence in sixteen is made up.
    const answer = () =>
      Array.from({ length: 4 }, () => (pick([...Array(16).keys()]) === 0 ? sentence() : pick(sentences))).join(' ');
    const answers = Object.fromEntries(
      Array.from({ length: variants }, (_, variant) => [`variant-${variant + 1}`, answer()]),
    );
    return { id: `case-${index + 1}`, query: `What does the ${phrase()} need?`, passages, answers };
  });
}

/** The same cases for an endpoint to answer, by id, with citations and an expected fact. Every `nth` answer invents. */
export function makeReplies(count, nth) {
  const entries = makeCases(count, 0).map(({ id, query, passages }, index) => {
    const [first, second, third] = passages.map((passage) => passage.slice(0, 99));
    const invention = nth > 0 && index % nth === 0 ? ` Owls deliver parcel ${index} by night.` : '';
    const answer = `${[first, second, third].map((text, place) => `${text.slice(0, -1)} [P${place + 1}].`).join(' ')}${invention}`;
    return [id, { goldenCase: { id, query, expected_facts: [first] }, reply: { answer, passages } }];
  });
  return new Map(entries);
}
