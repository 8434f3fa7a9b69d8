// How much of the plane a picture of a fight must hold.
import { gapOf, isMakingForCover } from '@/game/fight/cover';
import type { Course, Fight } from '@/game/fight/types';
import { lerp, smoothstep } from '@/maths/scalar';

/** In first gaps: cover is in the picture from `held`, and let go by `gone`. It is fetched sooner for a fish that makes for it. */
const NEAR = { held: 1.12, gone: 1.5, sought: { held: 1.7, gone: 2.8 } };
/** Seconds at its full speed that a fish may get from where it is, for a light fish and a giant, and their hefts. */
const RANGING = { seconds: [3.6, 8], heft: [-1.5, 0.3] } as const;

/** From 0 to 1: how much the picture must hold cover as well as the fish. */
export function coverShareOf(fight: Fight): number {
  const { course } = fight;
  if (!course) return 0;
  // A fish that is hooked under the skiff starts well clear of cover, and the player must still see where it is.
  if (fight.moves === 0) return 1;
  const { held, gone } = isMakingForCover(fight) ? NEAR.sought : NEAR;
  return smoothstep(gone, held, gapOf(course) / course.cover.fullGap);
}

/** Along the plane, the farthest from cover that the fish is likely to get. A fixed frame is cut to this. */
export function farEndOf({ power }: Fight, { along, openEnd, cover }: Course): number {
  const metres = power.speed * lerp(...RANGING.seconds, smoothstep(...RANGING.heft, power.heft));
  return along - cover.side * Math.min(metres, Math.abs(openEnd - along));
}
