import * as z from 'zod';
import { configRulesSchema } from '../../model/case-rule.js';
import { JUDGE_NAMES } from '../../model/judges.js';
import { MEASURE_NAMES } from '../../model/marks.js';
import { choice, closed, text, texts } from '../../model/values.js';
import { setting, toggle } from '../setting.js';
import { DEFAULT_MODEL } from './claude.js';

const acceptance = closed({ claim: text, reason: text }, 'a claim and a reason, as in {claim: ..., reason: ...}');
const acceptances = z.record(
  z.string(),
  z.array(acceptance, 'must be a list of claims, each with a reason'),
  'must map case ids to lists, as in {refund-window: [{claim: ..., reason: ...}]}',
);

/** Who judges, and what is measured. */
export const judgingSettings = {
  judge: setting(
    'text',
    choice(...JUDGE_NAMES).default('claude'),
    'claude, or offline, which needs no key and catches less.',
  ),
  'judge-model': setting('text', text.default(DEFAULT_MODEL), 'The model that judges.'),
  thinking: toggle(false, 'Ask the judge to use extended thinking.'),
  'on-missing-key': setting(
    'text',
    choice('fail', 'skip', 'offline').default('fail'),
    'fail, skip, or use the offline judge, when Claude is needed and there are no credentials for it.',
  ),
  measures: setting(
    'list',
    z.array(choice(...MEASURE_NAMES), 'must be a list').default([]),
    `What to measure beside the score, of ${MEASURE_NAMES.join(', ')}. A limit turns on its own measure, and writing policy: no-worse turns on all.`,
    { fallback: 'all that the cases allow; none under policy: threshold' },
  ),
  'review-model': setting('text', text.optional(), 'The model that takes the measures.', {
    fallback: 'the judge-model',
  }),
  rules: setting(
    'yaml',
    configRulesSchema.default([]),
    'Your own rules, each with a name, optional tags, and one of never-source, never-match, never or always.',
  ),
  critical: setting('list', texts.default([]), 'Tags of the cases that must pass, whatever the base did.'),
  accept: setting(
    'map',
    acceptances.optional(),
    'Statements that you vouch for, by case id or "*", as in {refund-window: [{claim: ..., reason: ...}]}.',
  ),
};
