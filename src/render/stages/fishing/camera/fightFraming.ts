// What both side-on shots hold of a fight.
import { gapOf, isMakingForCover } from '@/game/fight/cover';
import type { Fight } from '@/game/fight/types';
import { alongOf } from '@/game/line/plane';
import { fightOf } from '@/game/line/state';
import { DEGREE, lerp, smoothstep } from '@/maths/scalar';
import { coverShareOf } from '@/play/view/fightRoom';
import type { LakeView } from '@/play/view/LakeView';
import { uprightnessOf } from '@/render/core/uprightness';

/** Metres to the screen's right of the fish's mouth. */
export interface Span {
  left: number;
  right: number;
}

/** Round the mouth, from which the body may hang on either side: in the fish's lengths, and in first gaps. */
const ROOM = { lengths: 1.1, gaps: { wide: 0.36, upright: 0.26 } };
/** How much of cover shows, in first gaps and at least in metres. */
const INTO_COVER = { wide: 0.2, upright: 0.1, least: 0.3 };
/** The picture holds this share of the first gap even when the fish has less, so that it is the fish that is seen to move. */
const STEADY = { wide: 0.8, upright: 0.45 };
/** The look back at the hull comes on over these hefts, and these metres past the angler. */
const LOOK_BACK = { heft: [-0.5, 0], past: [3, 14], most: 58 * DEGREE, wider: 28, aside: 0.3 } as const;

/** In shares of the fish's stamina, and for a short fight, in seconds of pumping. */
const ENDING = { left: [0.45, 0.22], seconds: [1.9, 1.1] } as const;

export const joined = (one: Span, other: Span, share: number): Span => ({
  left: lerp(one.left, Math.min(one.left, other.left), share),
  right: lerp(one.right, Math.max(one.right, other.right), share),
});

/** `fish` is the span that it would have alone. It widens to take in cover, as far as that is near. */
export function withCover(fish: Span, fight: Fight, aspect: number): Span {
  const { course } = fight;
  if (!course) return fish;
  const { side, fullGap } = course.cover;
  const upright = uprightnessOf(aspect);
  const gap = gapOf(course);
  const near = gap + Math.max(lerp(INTO_COVER.wide, INTO_COVER.upright, upright) * fullGap, INTO_COVER.least);
  const behind = Math.max(
    (ROOM.lengths * fight.fish.lengthCm) / 100,
    lerp(ROOM.gaps.wide, ROOM.gaps.upright, upright) * fullGap,
  );
  const open = behind + Math.max(lerp(STEADY.wide, STEADY.upright, upright) * fullGap - gap, 0);
  const both = side > 0 ? { left: -open, right: near } : { left: -near, right: open };
  return joined(fish, both, coverShareOf(fight));
}

/** From 0 to 1 as the fight nears its end, when the angler must come back into the picture. */
export function endingOf({ stamina, fullStamina, power }: Fight): number {
  const left = stamina / fullStamina;
  return Math.max(smoothstep(...ENDING.left, left), smoothstep(...ENDING.seconds, left * power.seconds));
}

/** From 0 to 1: a heavy fish is far out in open water, and the picture is of how far. */
export function remotenessOf({ world, lure, angler }: LakeView, fight: Fight): number {
  if (!fight.course || isMakingForCover(fight)) return 0;
  const past = (alongOf(world.plane, angler) - alongOf(world.plane, lure)) * fight.course.cover.side;
  return smoothstep(...LOOK_BACK.heft, fight.power.heft) * smoothstep(...LOOK_BACK.past, past);
}

/** Radians to the right by which the eye gets ahead of such a fish and looks back, so that the hull stays in the picture and shrinks. */
export function lookBackOf(view: LakeView): number {
  const fight = fightOf(view.world);
  return fight?.course ? fight.course.cover.side * LOOK_BACK.most * remotenessOf(view, fight) : 0;
}

/** Degrees added to the lens for it. An upright picture is too narrow for both. */
export const widerOf = (view: LakeView, aspect: number): number =>
  (LOOK_BACK.wider * uprightnessOf(aspect) * Math.abs(lookBackOf(view))) / LOOK_BACK.most;

/** Half widths to the right by which the picture's middle moves toward the hull. */
export const asideOf = (view: LakeView): number => (LOOK_BACK.aside * lookBackOf(view)) / LOOK_BACK.most;
