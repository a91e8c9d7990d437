// The types of `#page-assets`, which scripts/page-assets.js builds from ./page.

interface Asset {
  text: string;
  /** As a Content-Security-Policy names it. */
  hash: string;
}

export const script: Asset;
export const style: Asset;
