const engine = require('./engine/index.js');

exports.assertAllAwaited = engine.assertAllAwaited;
exports.audit = engine.audit;
exports.evaluate = engine.evaluate;
exports.FaithfulnessJudge = engine.FaithfulnessJudge;
exports.FaithfulnessResult = engine.FaithfulnessResult;
exports.InputError = engine.InputError;
exports.JudgeError = engine.JudgeError;
exports.main = engine.main;
exports.toBeFaithfulTo = engine.toBeFaithfulTo;
