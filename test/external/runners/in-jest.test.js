require('faithgate/jest');

const { evaluate } = require('faithgate');

require('./assertions.js')({ test, expect, timers: jest, evaluate });
