import { useLayoutEffect, useRef, type RefObject } from 'react';
import { useBack } from '@/ui/back';

/** For a sheet that is not modal: its heading takes the focus, Escape or Back closes it, and it hands the focus back. */
export function useSheet<Target extends HTMLElement>(onClose: () => void): RefObject<Target | null> {
  const target = useRef<Target>(null);
  useBack(onClose, onClose);

  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    target.current?.focus({ preventScroll: true });
    // The opener may be hidden until this sheet has gone.
    return () => queueMicrotask(() => document.activeElement === document.body && opener?.focus());
  }, []);

  return target;
}
