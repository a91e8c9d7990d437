/** The text that an id is derived from. An editor that curls quotes or rewraps lines has not changed the case. */
export const tidy = (text: string): string =>
  text.normalize('NFKC').replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/\s+/g, ' ').trim();
