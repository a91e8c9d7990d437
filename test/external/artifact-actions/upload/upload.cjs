const { cpSync, globSync } = require('node:fs');
const { basename, join } = require('node:path');

const { ARTIFACTS, INPUT_NAME, INPUT_PATH, INPUT_ARCHIVE, 'INPUT_INCLUDE-HIDDEN-FILES': takesHidden } = process.env;
for (const file of globSync(INPUT_PATH.trim().split('\n'))) {
  const name = INPUT_ARCHIVE === 'true' ? INPUT_NAME : basename(file);
  if (takesHidden === 'true' || !/(^|\/)\./.test(file)) cpSync(file, join(ARTIFACTS, name, basename(file)));
}
