import type { StoredView, View } from '../view.js';
import { explore } from './browse/explorer.js';
import { element, fill } from './element.js';

/** Puts each text in the place of its references. Equal texts stay one string in memory. */
function unpack({ texts, ...view }: StoredView): View {
  const resolve = (value: unknown): unknown => {
    if (typeof value !== 'object' || value === null) return value;
    const fields = value as Record<string, unknown>;
    if (typeof fields.$ === 'number') return texts[fields.$];
    for (const key of Object.keys(fields)) fields[key] = resolve(fields[key]);
    return fields;
  };
  return resolve(view) as View;
}

const root = document.getElementById('cases');
const data = document.getElementById('view');

if (root && data) {
  const view = unpack(JSON.parse(data.textContent));
  data.remove();
  if (view.cases.length > 0) explore(root, view);
  else fill(root, element('p', { class: 'empty' }, 'This report has no cases.'));
}
