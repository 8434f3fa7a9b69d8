import type { Vector3 } from 'three';
import { lerp, TAU } from '@/maths/scalar';
import { ROPE } from '../paints';
import type { SceneryBuilder } from './sheets';
import { point, trace, tube } from './sweep';

const RADIUS = 0.014;
const STEPS_A_TURN = 10;

export function rope(builder: SceneryBuilder, path: readonly Vector3[]): void {
  tube(builder, ROPE, {
    path,
    radius: RADIUS,
    sides: 4,
    // Grain that runs round it, rather than along, reads as the lay of the strands.
    touchUp: ({ grain }, u) => grain.set(u, grain.x * 1.5),
  });
}

/** Winds about the vertical through `foot`, from one radius to another, rising `pitch` rope widths a turn. */
export function winding(
  foot: Vector3,
  turns: number,
  radii: readonly [number, number],
  pitch = 1,
): Vector3[] {
  return trace(Math.round(turns * STEPS_A_TURN), (share) => {
    const angle = share * turns * TAU;
    const radius = lerp(...radii, share) * (1 + 0.05 * Math.sin(angle * 0.63));
    const rise = RADIUS * (1 + 2 * pitch * turns * share);
    return point(radius * Math.cos(angle), rise, radius * Math.sin(angle)).add(foot);
  });
}

export const slung = (from: Vector3, to: Vector3, sag: number): Vector3[] =>
  trace(6, (share) => {
    const at = from.clone().lerp(to, share);
    return at.setY(at.y - 4 * sag * share * (1 - share));
  });
