// biome-ignore-all lint/suspicious/noTemplateCurlyInString: headers name their variables this way
import { describe, expect, it } from 'vitest';
import { endpointProblems, endpointSecrets } from '../../../src/answers/pipeline/headers.js';

const url = 'http://127.0.0.1/ask';
const env = { TOKEN: 'hunter2\n', TEAM: 'support', BLANK: ' ', BROKEN: 'hunter2\nmore', INPUT_KEY: 'hunter2' };

describe('endpointProblems', () => {
  it('finds none in a sound endpoint', () => {
    expect(endpointProblems({ url, headers: { Authorization: 'Bearer ${TOKEN}', 'X-Fee': '$5' } }, env)).toEqual([]);
    expect(endpointProblems({ command: 'echo ${UNSET}', cwd: '.' }, env)).toEqual([]);
  });

  it.each([
    [{ url, headers: { A: '${UNSET}' } }, 'the header "A" uses UNSET, which is unset or empty.'],
    [{ url, headers: { A: '${BLANK}' } }, 'the header "A" uses BLANK, which is unset or empty.'],
    [{ url, headers: { A: '${constructor}' } }, 'the header "A" uses constructor, which is unset or empty.'],
    [{ url, headers: { A: '${INPUT_KEY}' } }, 'the header "A" uses INPUT_KEY, which is withheld from pipelines.'],
    [{ url, headers: { A: '${{ secrets.TOKEN }}' } }, 'the header "A" has a malformed variable.'],
    [{ url, headers: { A: '${BROKEN}' } }, 'the header "A" has a line break or another character'],
    [{ url, headers: { A: 'hunter2 🙂' } }, 'the header "A" has a line break or another character'],
    [{ url, headers: { A: 'x', 'Key: hunter2': '' } }, 'header 2 has an illegal name.'],
    [{ url, headers: { 'Content-Length': '5' } }, 'the header "Content-Length" is set by the HTTP client.'],
    [{ url: 'localhost:8000/ask?key=hunter2' }, 'the url is not a valid address.'],
    [{ url: `${url}?key=\${TOKEN}` }, 'the url holds a variable'],
    [{ command: [], cwd: '.' }, 'the command is empty.'],
  ])('explains %j without showing a value', (endpoint, problem) => {
    const problems = endpointProblems(endpoint, env);
    expect(problems).toEqual([expect.stringContaining(problem)]);
    expect(problems[0]).not.toContain('hunter2');
  });
});

describe('endpointSecrets', () => {
  it('lists each substituted value once, as it is sent', () => {
    const headers = { A: 'Bearer ${TOKEN}', B: '${TEAM}/${TOKEN}/${UNSET}', C: 'literal' };
    expect(endpointSecrets({ url, headers }, env)).toEqual(['hunter2', 'support']);
  });
});
