import type { Fight } from '@/game/fight/types';
import type { World } from '@/game/world';
import { smoothstep } from '@/maths/scalar';
import type { Point, Water } from '@/waters/types';
import { surfaceHeight } from '@/waters/waves';

/** Metres down at which the swell is no longer felt. */
const SWELL_DIES = 3;

/** A fight with anything but the Leviathan, which has its own view. */
export const ordinaryFight = ({ line, encounter }: World): Fight | null =>
  line.state === 'fighting' && line.fight.fish !== encounter?.fish ? line.fight : null;

/** The y at which something so deep is drawn. A fish's mouth and the end of the line must both take it from here. */
export const heightOf = (water: Water, { x, z }: Point, depth: number, time: number): number =>
  surfaceHeight(water, x, z, time) * smoothstep(SWELL_DIES, 0, depth) - depth;
