import { useCallback, useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { fightOf } from '@/game/line/state';
import type { World } from '@/game/world';
import { damp } from '@/maths/scalar';
import { onFrame } from '@/play/loop';
import { useGame } from '@/play/useGame';
import { focusOnScreen, type ScreenBox } from '@/play/view/focusOnScreen';
import styles from './BesideFish.module.css';
import { placeCue, type Place } from './placeCue';

/** A second. A fish's box opens at once and closes at this rate, so that the words lie still while it thrashes. */
const CLOSING = 3;
/** Pixels about the hook that stand for a fish that is out of view. */
const HOOK = 20;
/** Pixels above and below the fish in which cover is kept in sight, since that is where the gap is judged. */
const COVER_REACH = 70;
const NOWHERE: ScreenBox = { left: 0, top: 0, right: 0, bottom: 0 };

function steadied(was: ScreenBox | null, seconds: number): ScreenBox {
  const { x, y, fish } = focusOnScreen;
  const now = fish ?? { left: x - HOOK, top: y - HOOK, right: x + HOOK, bottom: y + HOOK };
  if (!was) return now;
  const eased = (edge: keyof ScreenBox): number => damp(was[edge], now[edge], CLOSING, seconds);
  return {
    left: Math.min(now.left, eased('left')),
    top: Math.min(now.top, eased('top')),
    right: Math.max(now.right, eased('right')),
    bottom: Math.max(now.bottom, eased('bottom')),
  };
}

function coverBox(world: World, fish: ScreenBox): ScreenBox {
  const { coverX } = focusOnScreen;
  const side = fightOf(world)?.course?.cover.side;
  if (coverX === null || !side) return NOWHERE;
  const [left, right] = side > 0 ? [coverX, innerWidth] : [0, coverX];
  return { left, right, top: fish.top - COVER_REACH, bottom: fish.bottom + COVER_REACH };
}

/** Keeps the cue by the hooked fish, and off it, the angler and the cover. Docked, it waits by the gauge. */
export function BesideFish({ isDocked, children }: { isDocked: boolean; children: ReactNode }): ReactElement {
  const { session } = useGame();
  const field = useRef<HTMLDivElement>(null);
  const box = useRef<HTMLDivElement>(null);
  const last = useRef<{ fish: ScreenBox; place: Place }>(null);

  const follow = useCallback(
    (seconds: number): void => {
      if (isDocked || !field.current || !box.current) return;
      const bounds = field.current.getBoundingClientRect();
      const fish = steadied(last.current?.fish ?? null, seconds);
      const others = [focusOnScreen.angler ?? NOWHERE, coverBox(session.world, fish)];
      const place = placeCue(
        box.current.getBoundingClientRect(),
        bounds,
        fish,
        others,
        last.current?.place.slot,
      );
      last.current = { fish, place };
      box.current.style.setProperty('--x', `${Math.round(place.left - bounds.left)}px`);
      box.current.style.setProperty('--y', `${Math.round(place.top - bounds.top)}px`);
    },
    [session, isDocked],
  );
  // New words have a new size, and must be placed before they are seen.
  useLayoutEffect(() => follow(0));
  useLayoutEffect(() => onFrame('hud', follow), [follow]);

  return (
    <div ref={field} className={styles.field}>
      <div ref={box} className={styles.beside} data-docked={isDocked}>
        {children}
      </div>
    </div>
  );
}
