import { Vector3 } from 'three';
import type { Point } from '@/anatomy/Body';
import { clamp, TAU } from '@/maths/scalar';
import { addSheet, type LeviathanDraft, type Vertex } from './sheets';

interface Tube {
  /** Its middle, from root (0) to tip (1). The skin takes everything but its place from this. */
  core: (along: number) => Vertex;
  radius: (along: number) => number;
  steps: number;
  sides: number;
  paired: boolean;
}

/** No tube runs this way, so it can orient them all. */
const ASKEW = new Vector3(-0.5, 0.8, -0.33);
const NUDGE = 0.01;

const moved = ({ x, y, z }: Point, by: Vector3): Point => ({ x: x + by.x, y: y + by.y, z: z + by.z });

export function addTube(draft: LeviathanDraft, { core, radius, steps, sides, paired }: Tube): void {
  addSheet(draft, steps, sides, paired, (along, round) => {
    const { at, opened, ...rest } = core(along);
    const ahead = new Vector3()
      .copy(core(clamp(along + NUDGE)).at)
      .sub(core(clamp(along - NUDGE)).at)
      .normalize();
    const out = ASKEW.clone()
      .cross(ahead)
      .setLength(radius(along))
      .applyAxisAngle(ahead, -round * TAU);
    return { ...rest, at: moved(at, out), opened: opened && { ...opened, at: moved(opened.at, out) } };
  });
}
