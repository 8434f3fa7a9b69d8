import { clamp } from '@/maths/scalar';
import type { ScreenBox } from '@/play/view/focusOnScreen';

export interface Size {
  width: number;
  height: number;
}

/** The cue's top left corner. `slot` names the edges that it stands against. */
export interface Place {
  left: number;
  top: number;
  slot: number;
}

interface Preference {
  /** The place that it has, which it keeps while that will do. */
  slot?: number;
  prefersOver?: boolean;
}

/** Pixels that it keeps from what it must not cover. */
const GAP = 16;
/** In pixels of distance from the fish: the cost of each square pixel covered, and of leaving the place that it has. */
const COST = { covering: 50, moving: 90, offCentre: 0.3, otherSide: 40 };

const overlap = (one: ScreenBox, other: ScreenBox): number =>
  Math.max(Math.min(one.right, other.right) - Math.max(one.left, other.left), 0) *
  Math.max(Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top), 0);

const gapBetween = (one: ScreenBox, other: ScreenBox): number =>
  Math.hypot(
    Math.max(one.left - other.right, other.left - one.right, 0),
    Math.max(one.top - other.bottom, other.top - one.bottom, 0),
  );

/** The place in `field` that is nearest the fish and covers least of it and of the `others`. */
export function placeCue(
  { width, height }: Size,
  field: ScreenBox,
  fish: ScreenBox,
  others: readonly ScreenBox[],
  { slot, prefersOver = false }: Preference,
): Place {
  const boxes = [fish, ...others];
  const centred = { left: (fish.left + fish.right - width) / 2, top: (fish.top + fish.bottom - height) / 2 };
  const lefts = [centred.left, ...boxes.flatMap(({ left, right }) => [left - GAP - width, right + GAP])];
  const tops = [...boxes.flatMap(({ top, bottom }) => [bottom + GAP, top - GAP - height]), centred.top];
  let best = { left: 0, top: 0, slot: 0, cost: Infinity };
  tops.forEach((wantedTop, row) =>
    lefts.forEach((wantedLeft, column) => {
      const left = clamp(wantedLeft, field.left, field.right - width);
      const top = clamp(wantedTop, field.top, field.bottom - height);
      const box = { left, top, right: left + width, bottom: top + height };
      const here = row * lefts.length + column;
      const cost =
        COST.covering * boxes.reduce((area, each) => area + overlap(box, each), 0) +
        COST.offCentre * Math.abs(left - centred.left) +
        gapBetween(box, fish) +
        (top < centred.top === prefersOver ? 0 : COST.otherSide) +
        (here === slot ? 0 : COST.moving);
      if (cost < best.cost) best = { left, top, slot: here, cost };
    }),
  );
  return best;
}
