// Stands in for the model when it reads and groups an audit's unmet questions.

const withoutNumbers = (text) => text.replace(/ ?\d+/g, '');

export const GAP_OPENINGS = {
  diagnosis: 'You help a team find out what the users',
  grouping: 'You sort into topics',
};

export const GAP_REPLIES = {
  /** A need is its query without numbers. The passages answer it if a sentence has the query's number. */
  diagnosis: ({ questions }) => ({
    questions: questions.map(({ question, query, passages }) => {
      const [number] = /\d+/.exec(query) ?? [];
      const answering = Object.entries(passages).find(([, text]) => text.includes(` ${number} `));
      return { question, need: withoutNumbers(query), answered_by: Number(answering?.[0] ?? 0) };
    }),
  }),
  /** Equal needs are one topic, and the weather is off the subject. */
  grouping({ unmet }) {
    const titles = [...new Set(Object.values(unmet))];
    return {
      topics: titles.map((title, index) => ({ topic: index + 1, title, off_topic: /weather/.test(title) })),
      needs: Object.entries(unmet).map(([need, text]) => ({ need: Number(need), topic: titles.indexOf(text) + 1 })),
    };
  },
};
