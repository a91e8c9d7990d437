#!/usr/bin/env node
require('node:module').enableCompileCache?.();
const growBy = (factor) => require('node:v8').setFlagsFromString('--semi-space-growth-factor=' + factor);
growBy(1);
setInterval(() => process.cpuUsage().user > 2e6 && growBy(2), 500).unref();
process.exitCode = 3;
require('./engine/index.js').main(process.argv.slice(2)).then((code) => {
  process.exitCode = code;
});
