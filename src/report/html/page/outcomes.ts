import type { Outcome } from '../view.js';
import { element } from './element.js';

export const LABELS: Readonly<Record<Outcome, string>> = {
  contradicted: 'Contradicted',
  unsupported: 'Unsupported',
  supported: 'Supported',
  refused: 'Refused',
  abstained: 'Rightly refused',
  error: 'Error',
};

/** The style sheet gives each outcome a symbol as well as a colour. */
export const sign = (outcome: Outcome): HTMLElement =>
  element('span', { class: `sign ${outcome}`, 'aria-hidden': 'true' });

export const outcomeLabel = (outcome: Outcome): HTMLElement =>
  element('span', { class: `outcome ${outcome}` }, [sign(outcome), LABELS[outcome]]);

export const badge = (text: string): HTMLElement => element('span', { class: 'badge', 'data-badge': text }, text);
