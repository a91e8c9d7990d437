#!/usr/bin/env node
require('node:module').enableCompileCache?.();
process.exitCode = 3;
require('./engine/index.js').runCli(process.argv.slice(2)).then((code) => {
  process.exitCode = code;
});
