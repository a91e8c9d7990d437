const { cpSync } = require('node:fs');
const { join } = require('node:path');

const { ARTIFACTS, INPUT_NAME, INPUT_PATH, 'INPUT_RUN-ID': run } = process.env;
cpSync(join(ARTIFACTS, '..', run, INPUT_NAME), INPUT_PATH, { recursive: true });
