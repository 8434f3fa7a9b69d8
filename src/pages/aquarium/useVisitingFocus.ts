import { useEffect, useEffectEvent, useLayoutEffect, useRef, type RefObject } from 'react';

/** For a sheet that is not modal: takes the focus as it opens, closes on Escape, and hands the focus back. */
export function useVisitingFocus<Target extends HTMLElement>(
  onEscape: (() => void) | null,
): RefObject<Target | null> {
  const target = useRef<Target>(null);
  const onKey = useEffectEvent(({ key }: KeyboardEvent) => {
    if (key === 'Escape' && !document.querySelector('dialog[open]')) onEscape?.();
  });

  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    target.current?.focus({ preventScroll: true });
    // The opener is hidden until this sheet has gone.
    return () => queueMicrotask(() => document.activeElement === document.body && opener?.focus());
  }, []);

  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);

  return target;
}
