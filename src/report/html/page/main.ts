import type { View } from '../view.js';
import { element, fill } from './element.js';
import { explore } from './explorer.js';

const root = document.getElementById('cases');
const data = document.getElementById('view');

if (root && data) {
  const view: View = JSON.parse(data.textContent);
  data.remove();
  if (view.cases.length > 0) explore(root, view);
  else fill(root, element('p', { class: 'empty' }, 'This report has no cases.'));
}
