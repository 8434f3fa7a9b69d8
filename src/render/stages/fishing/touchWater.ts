import { descentOf } from '@/game/line/state';
import type { World } from '@/game/world';
import type { Heroine } from '@/render/actors/heroine/Heroine';
import type { Marks } from '@/render/environment/surface/Marks';
import type { Boat } from './Boat';
import type { HeroineCues } from './HeroineCues';

/** Marks the surface where the angler's legs, her line and the hull cut it. */
export function touchWater(
  marks: Marks,
  world: World,
  { waterline }: Heroine,
  { entry, isSunk, cue }: HeroineCues,
  { pose, speed }: Boat,
): void {
  const { stance, climb } = world.angler;
  marks.legs(waterline, stance !== 'aboard' && !climb && cue.position.y < -0.1);
  marks.line(entry, isSunk || descentOf(world) !== null);
  marks.hull(pose.x, pose.z, pose.heading, speed);
}
