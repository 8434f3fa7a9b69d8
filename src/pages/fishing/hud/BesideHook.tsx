import { useCallback, useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { fightOf } from '@/game/line/state';
import { pursuerOf } from '@/game/night/types';
import type { World } from '@/game/world';
import { damp } from '@/maths/scalar';
import { onFrame } from '@/play/loop';
import { useGame } from '@/play/useGame';
import { focusOnScreen, type ScreenBox, shadowOnScreen } from '@/play/view/focusOnScreen';
import { omenCaption } from '../night/Omens';
import styles from './BesideHook.module.css';
import { placeCue, type Place } from './placeCue';

/** A second. A fish's box opens at once and closes at this rate, so that the words lie still while it thrashes. */
const CLOSING = 3;
/** The share of the window's shorter side that is left clear about a lure, for the fish that come to it. */
const ABOUT_LURE = { across: 0.5, up: 0.16 };
/** Pixels above and below the fish in which cover is kept in sight, since that is where the gap is judged. */
const COVER_REACH = 70;
/** The share of the window's shorter side by which the shadow's upper jaw stands over the fish. */
const GAPE = 0.1;
const NOWHERE: ScreenBox = { left: 0, top: 0, right: 0, bottom: 0 };

function subjectBox(): ScreenBox {
  const { x, y, fish } = focusOnScreen;
  const shorter = Math.min(innerWidth, innerHeight);
  const [across, up] = [ABOUT_LURE.across * shorter, ABOUT_LURE.up * shorter];
  return fish ?? { left: x - across, top: y - up, right: x + across, bottom: y + up };
}

function steadied(was: ScreenBox | null, seconds: number): ScreenBox {
  const now = subjectBox();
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

/** The shadow has all the water under the fish, and that on its own side as high as its jaws gape. */
function shadowBoxes({ night }: World, fish: ScreenBox): ScreenBox[] {
  if (!pursuerOf(night)) return [];
  const [left, right] = shadowOnScreen.side > 0 ? [fish.right, innerWidth] : [0, fish.left];
  return [
    { left: 0, right: innerWidth, top: fish.bottom, bottom: innerHeight },
    { left, right, top: fish.top - GAPE * Math.min(innerWidth, innerHeight), bottom: fish.bottom },
  ];
}

interface Props {
  /** It waits by the gauge. */
  isDocked?: boolean;
  children: ReactNode;
}

/** Keeps a few words by the lure or the hooked fish, and off that, the angler, the cover, the shadow and its caption. */
export function BesideHook({ isDocked = false, children }: Props): ReactElement {
  const { session } = useGame();
  const field = useRef<HTMLDivElement>(null);
  const box = useRef<HTMLDivElement>(null);
  const last = useRef<{ fish: ScreenBox; place: Place }>(null);

  const follow = useCallback(
    (seconds: number): void => {
      if (isDocked || !field.current || !box.current) return;
      const bounds = field.current.getBoundingClientRect();
      const fish = steadied(last.current?.fish ?? null, seconds);
      const others = [
        focusOnScreen.angler ?? NOWHERE,
        coverBox(session.world, fish),
        ...shadowBoxes(session.world, fish),
        omenCaption.current?.getBoundingClientRect() ?? NOWHERE,
      ];
      // A lure is going down, and a hooked fish's line leaves it upward.
      const preference = { slot: last.current?.place.slot, prefersOver: !fightOf(session.world) };
      const place = placeCue(box.current.getBoundingClientRect(), bounds, fish, others, preference);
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
