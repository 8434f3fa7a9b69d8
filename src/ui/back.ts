import { useEffectEvent, useLayoutEffect } from 'react';

/*
 * Back closes the topmost dialog or sheet. Each one stands on a spare history entry with the page's own address. Closing it
 * by hand leaves that entry for the next to use, so history grows only as deep as they nest, and Back passes over any that is idle.
 */

interface Entry {
  /** Where the page's own entry is in the history. */
  page: number;
  /** How many spare entries above that this one is. */
  depth: number;
  address: string;
}

/** How to close each thing that is open, the topmost last. */
const closers: (() => void)[] = [];
let current: Entry = { page: 0, depth: 0, address: '' };

/** The router numbers its entries in `idx`, and keeps a page's own state in `usr`. */
function readEntry(): Entry {
  const depth: number = history.state?.usr?.depth ?? 0;
  return { page: (history.state?.idx ?? 0) - depth, depth, address: location.href };
}

const indexOf = ({ page, depth }: Entry): number => page + depth;

/** To be called whenever the address changes, since `popstate` does not say what was left. */
export function noteEntry(): void {
  const entry = readEntry();
  // A link to the open page replaces its entry, which then forgets that it is a spare.
  if (indexOf(entry) === indexOf(current) && entry.depth < current.depth)
    history.replaceState({ ...history.state, usr: { depth: current.depth } }, '');
  current = readEntry();
}

/** The router's options for changing the address within a page. */
export const inPlace = (): { replace: true; state: unknown } => ({
  replace: true,
  state: history.state?.usr,
});

function onTravel(): void {
  // A hash typed by hand makes an entry with no number, which would pass for the first page's own.
  if (!history.state) history.replaceState({ idx: indexOf(current) + 1 }, '');
  const [from, to] = [current, readEntry()];
  if (to.page === from.page && to.depth !== from.depth) {
    // What was chosen in a sheet outlasts it.
    history.replaceState(history.state, '', from.address);
    const closing = closers.slice(to.depth).reverse();
    for (const close of closing) close();
    if (closing.length === 0) history.go(Math.sign(to.depth - from.depth));
  }
  noteEntry();
}

/** Call it before the router starts, which must read the address only once it has been put back. */
export function startBack(): void {
  history.scrollRestoration = 'manual';
  current = readEntry();
  addEventListener('popstate', onTravel);
}

/** While the caller is mounted, Back calls `onClose`. While it is the topmost, Escape calls `onEscape`. */
export function useBack(onClose: () => void, onEscape?: () => void): void {
  const close = useEffectEvent(onClose);
  const escape = useEffectEvent(() => onEscape?.());
  useLayoutEffect(() => {
    const closer = (): void => close();
    const onKey = ({ key }: KeyboardEvent): unknown =>
      key === 'Escape' && closers.at(-1) === closer && escape();
    closers.push(closer);
    const { page, depth } = readEntry();
    if (depth < closers.length)
      history.pushState({ ...history.state, idx: page + depth + 1, usr: { depth: depth + 1 } }, '');
    noteEntry();
    addEventListener('keydown', onKey);
    return () => {
      removeEventListener('keydown', onKey);
      closers.splice(closers.indexOf(closer), 1);
    };
  }, []);
}
