import { useLayoutEffect, useState, type RefObject } from 'react';
import type { Size } from '@/maths/box';

/** An element's size in CSS pixels, or null while it has no width. */
export function useBox(element: RefObject<HTMLElement | null>): Size | null {
  const [box, setBox] = useState<Size | null>(null);

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      const { width, height } = contentRect;
      setBox(width > 0 ? { width, height } : null);
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);

  return box;
}
