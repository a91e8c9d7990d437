// Loaded into the measured process, to pass its peak resident memory, in KiB, out through descriptor 3.
const { existsSync, readFileSync, writeSync } = require('node:fs');

// On Linux, maxRSS starts at the size of the parent process, so it is only the fallback.
const STATUS = '/proc/self/status';
const peak = () =>
  existsSync(STATUS) ? /VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, 'utf8'))[1] : process.resourceUsage().maxRSS;

process.on('exit', () => writeSync(3, String(peak())));
