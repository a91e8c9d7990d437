import { Option } from 'commander';
import { EXIT_INCOMPLETE } from '../../gate/decide.js';
import { TOPICS } from '../../settings/schema.js';
import { type CliCommand, inTerminal } from '../command.js';
import { print, printJson } from '../output.js';

const { Cases, Judging, Claude } = TOPICS;

export const calibrateCommand: CliCommand = {
  name: 'calibrate',
  description: 'Measure how far the judge agrees with the cases that carry a label.',
  flags: [...Cases, 'variants', 'repeats', ...Judging, 'max-error-rate', ...Claude, 'config', 'verbose'],
  options: [new Option('--json', 'Print the figures and every disagreement as JSON.')],
  async run({ options: { json }, ...invocation }) {
    const { calibrate } = await import('../../commands/calibrate.js');
    const { renderCalibration } = await import('../../report/calibration.js');
    const settings = await invocation.settings();
    const calibration = await inTerminal(settings, (context) => calibrate(settings, context));
    if (json) printJson(calibration);
    else print(renderCalibration(calibration));
    const { cases, errors, stopped } = calibration;
    const hasTooManyErrors =
      errors.length > settings['max-error-rate'] * (cases + errors.length) || (cases === 0 && errors.length > 0);
    return stopped !== null || hasTooManyErrors ? EXIT_INCOMPLETE : 0;
  },
};
