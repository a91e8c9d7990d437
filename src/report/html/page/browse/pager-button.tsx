/** With nowhere to go, it is marked as disabled but keeps the focus. */
export const PagerButton = ({ label, symbol, onClick }: { label: string; symbol: string; onClick?: () => void }) => (
  <button type="button" aria-label={label} aria-disabled={!onClick} onClick={onClick}>
    {symbol}
  </button>
);
