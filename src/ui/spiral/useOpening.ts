import { useLayoutEffect, useRef, type RefObject } from 'react';
import { TIERS } from '@/catalogue/tiers';
import { lerp } from '@/maths/scalar';
import { onFrame } from '@/play/loop';
import { isMotionReduced } from '@/play/stores/motion';
import { bladeShapes, type BladeShape } from './bladeShapes';
import type { Layout } from './layouts';

const OPENING = { seconds: 0.9, ease: (share: number) => 1 - (1 - share) ** 5 };
const PATHS = ['skin', 'edge', 'window', 'nameLine', 'factsLine'] as const;

const onlyOpen = (open: number | null): number[] => TIERS.map(({ number }) => (number === open ? 1 : 0));

function paint(blade: HTMLElement, shape: BladeShape): void {
  const set = (part: string, attribute: string, value: string | number): void =>
    blade.querySelector(`[data-part=${part}]`)?.setAttribute(attribute, String(value));
  for (const part of PATHS) set(part, 'd', shape[part]);
  set('tone', 'y1', shape.toneSpan[0]);
  set('tone', 'y2', shape.toneSpan[1]);
  set('school', 'opacity', shape.schoolOpacity);
  const fish = blade.querySelectorAll('[data-part=school] > g');
  shape.school.forEach((transform, place) => fish[place].setAttribute('transform', transform));
  blade.style.setProperty('--x', `${shape.numeral[0]}px`);
  blade.style.setProperty('--y', `${shape.numeral[1]}px`);
}

/** Draws the blades in `host`, and eases them to a newly open or hovered tier without rendering React again. */
export function useOpening(
  host: RefObject<HTMLElement | null>,
  layout: Layout | null,
  open: number | null,
  hovered: number | null,
): void {
  const shown = useRef([onlyOpen(open), onlyOpen(hovered)]);

  useLayoutEffect(() => {
    if (!host.current || !layout) return;
    const blades = host.current.querySelectorAll('button');
    const from = shown.current;
    const to = [onlyOpen(open), onlyOpen(hovered)];
    const draw = (share: number): void => {
      shown.current = to.map((goals, kind) =>
        goals.map((goal, index) => lerp(from[kind][index], goal, share)),
      );
      const [opennesses, hovers] = shown.current;
      bladeShapes(layout, opennesses, hovers).forEach((shape, index) => paint(blades[index], shape));
    };
    if (isMotionReduced() || String(from) === String(to)) return draw(1);

    draw(0);
    let share = 0;
    const stop = onFrame('hud', (seconds) => {
      share = Math.min(share + seconds / OPENING.seconds, 1);
      draw(OPENING.ease(share));
      if (share === 1) stop();
    });
    return stop;
  }, [host, layout, open, hovered]);
}
