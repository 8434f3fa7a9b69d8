import { useLayoutEffect, type RefObject } from 'react';
import { clamp } from '@/maths/scalar';
import { landingScroll, STOPS, type Stop } from '@/play/stores/landingScroll';
import { watchLayout } from './watchLayout';

/** Counts the stops passed, given how far each one still is below the place where the camera rests on it. */
function journeyOf(distances: number[]): number {
  return distances
    .slice(1)
    .reduce((journey, next, index) => journey + clamp(distances[index] / (distances[index] - next) || 0), 0);
}

/** Tells the scene where the still lies and how far the page has scrolled through its `data-stop` sections. */
export function useJourney(page: RefObject<HTMLElement | null>, plate: RefObject<HTMLElement | null>): void {
  useLayoutEffect(
    () =>
      watchLayout(() => {
        if (!plate.current) return;
        const { left, top, width, height } = plate.current.getBoundingClientRect();
        landingScroll.plate = { left, top: top + scrollY, width, height };

        plate.current
          .closest('section')
          ?.style.setProperty('--scrolled', clamp(scrollY / innerHeight).toFixed(3));

        const boxOf = (stop: Stop): DOMRect | undefined =>
          page.current?.querySelector(`[data-stop="${stop}"]`)?.getBoundingClientRect();
        const boxes = STOPS.slice(1).flatMap((stop) => boxOf(stop) ?? []);
        landingScroll.journey = journeyOf([
          -scrollY,
          ...boxes.map((box) => box.top + (box.height - innerHeight) / 2),
        ]);

        const cover = boxOf('hidden');
        landingScroll.covered = cover !== undefined && cover.top <= 0 && cover.bottom >= innerHeight;
      }),
    [page, plate],
  );
}
