import { useEffect, useRef, type RefObject } from 'react';
import { clamp } from '@/maths/scalar';
import { useMotionReduced } from '@/play/stores/motion';
import { watchLayout } from './watchLayout';

/** Gives the `d` of each path marked `data-flexes`, in document order, for a flex from -1 to 1. */
export type DrawPaths = (flex: number) => string[];

/** 0 where the drawing rests: mid-screen, or where it starts if that is on the first screen. */
function flexOf({ top, height }: DOMRect): number {
  const start = top + scrollY;
  const rest = start + height / 2 < innerHeight ? start : (innerHeight - height) / 2;
  return clamp((2 * (rest - top)) / (innerHeight + height), -1, 1);
}

/** Redraws a drawing's paths as it crosses the screen, without rendering. With reduced motion it rests. */
export function useFlex(draw: DrawPaths): RefObject<SVGSVGElement | null> {
  const drawing = useRef<SVGSVGElement>(null);
  const still = useMotionReduced();

  useEffect(() => {
    const svg = drawing.current;
    if (!svg || still) return;
    const paths = svg.querySelectorAll('[data-flexes]');
    let drawn = 0;
    const show = (flex: number): void => {
      if (flex === drawn) return;
      drawn = flex;
      draw(flex).forEach((path, index) => paths[index].setAttribute('d', path));
    };
    const stop = watchLayout(() => show(flexOf(svg.getBoundingClientRect())));
    return () => {
      stop();
      show(0);
    };
  }, [draw, still]);

  return drawing;
}
