process.exitCode = 3;
require('./engine/index.js').runAction().then((code) => process.stdout.write('', () => process.exit(code)));
