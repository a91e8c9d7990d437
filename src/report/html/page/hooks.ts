import { type Context, createContext } from 'preact';
import { useContext, useLayoutEffect, useState } from 'preact/hooks';
import type { PageData } from '../page-data.js';

/** A context that is always provided, and the hook that reads it. */
export function requiredContext<Value>(): [Context<Value>, () => Value] {
  const context = createContext(undefined as Value);
  return [context, () => useContext(context)];
}

export const [PageContext, usePage] = requiredContext<PageData>();

/** Returns a function that runs a task after the next render, when there is something to focus or scroll to. */
export function useAfterRender(): (task: () => void) => void {
  const [pending, setPending] = useState<{ task: () => void }>();
  useLayoutEffect(() => {
    pending?.task();
  }, [pending]);
  return (task) => setPending({ task });
}

export function useWindowEvent<Name extends keyof WindowEventMap>(
  name: Name,
  listener: (event: WindowEventMap[Name]) => void,
  { capture = false } = {},
): void {
  useLayoutEffect(() => {
    addEventListener(name, listener, capture);
    return () => removeEventListener(name, listener, capture);
  });
}

export function useMedia(query: string): boolean {
  const [matches, setMatches] = useState(() => matchMedia(query).matches);
  useWindowEvent('resize', () => setMatches(matchMedia(query).matches));
  return matches;
}
