import { render } from 'preact';
import { unpack } from '../packing.js';
import { Explorer } from './browse/explorer.js';
import { PageContext } from './hooks.js';

const root = document.getElementById('cases');
const packed = document.getElementById('data');

if (root && packed) {
  const page = unpack(packed.textContent);
  packed.remove();
  root.replaceChildren();
  // The browser would restore a position that belonged to the other of the narrow layout's two screens.
  history.scrollRestoration = 'manual';
  render(
    <PageContext.Provider value={page}>
      {page.cases.length > 0 ? <Explorer /> : <p class="empty">This report has no cases.</p>}
    </PageContext.Provider>,
    root,
  );
}
