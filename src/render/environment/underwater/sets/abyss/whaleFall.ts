import type { Vector3 } from 'three';
import { lerp, smoothstep } from '@/maths/scalar';
import type { Paint } from '@/render/environment/scenery/shapes/sheets';
import { trace, tube } from '@/render/environment/scenery/shapes/sweep';
import type { Lie } from '@/waters/types';
import { addBlade, UP, wander } from '../../kit/forms';
import type { Plot } from '../../kit/Plot';
import { addBubbles, addLight } from '../../kit/specks';

/** Its mats of bacteria shine a little, so that it shows beyond the lantern. */
const BONE: Paint = { colour: [0.45, 0.66, 0.7], glow: 0.15, figure: 1.1 };
const WORM: Paint = { colour: [0.9, 0.1, 0.09], glow: 0.15, figure: 0.6, sway: 0.04 };
const MOTE = [0.5, 1, 0.8] as const;
/** Shares of its length from the snout. */
const SKULL = 0.24;
const CHEST = [0.28, 0.58] as const;
const [RIBS, VERTEBRAE] = [12, 38];

function addBone(plot: Plot, path: Vector3[], radius: (v: number, u: number) => number): void {
  tube(plot.stone, BONE, {
    path,
    radius,
    sides: plot.segments(9),
    capped: true,
    touchUp: (vertex, u) => {
      vertex.grain.set(0.25, 0);
      vertex.glow *= 1 + 0.7 * Math.sin(6 * u);
    },
  });
}

function addFur(plot: Plot, path: readonly Vector3[], reach: number): void {
  for (let left = plot.count(2 * path.length); left > 0; left--) {
    const joint = Math.floor((path.length - 1) * plot.random.next() ** 1.6);
    const from = path[joint].clone().lerp(path[joint + 1], plot.random.next());
    const tuft = wander(plot, { from, toward: plot.jitter(1), length: reach, steps: 2, kink: 0.5 });
    addBlade(plot.leaf, WORM, { path: tuft, width: (v) => 0.05 * (1 - 0.6 * v) });
    if (left % 3 === 0) addLight(plot, tuft[2], 0.018, MOTE, 0.8);
  }
}

/** A skeleton that lies on its belly along an arc round the lie, with its backbone for a ridge and its ribs for arches. */
function* addSkeleton(plot: Plot, lie: Lie, length: number, out: number, bearing: number): Generator<void> {
  /** All three are in lengths: from the snout, out to one side, and up from the bed. */
  function place(along: number, aside: number, rise: number): Vector3 {
    const [angle, reach] = [bearing + ((along - 0.4) * length) / (1.6 * out), 1.6 * out + aside * length];
    const x = lie.x + reach * Math.sin(angle) - 0.6 * out * Math.sin(bearing);
    const z = lie.z + reach * Math.cos(angle) - 0.6 * out * Math.cos(bearing);
    return plot.onBed(x, z).addScaledVector(UP, rise * length);
  }
  const ridgeAt = (along: number): number =>
    0.008 + 0.17 * smoothstep(0.02, 0.38, along) * smoothstep(0.98, 0.42, along);
  for (let bone = 0; bone < VERTEBRAE; bone++) {
    const along = lerp(SKULL, 1, bone / VERTEBRAE);
    const size = 0.015 * length * (1.25 - along);
    const path = trace(2, (v) => place(along + 0.016 * v, 0, ridgeAt(along + 0.016 * v)));
    addBone(plot, path, (v) => size * (v === 0.5 ? 0.75 : 1.1));
    const tip = place(along + 0.022, 0, ridgeAt(along) + 0.05 * (1.1 - along));
    yield addBone(plot, [path[1], tip], (v) => size * (0.5 - 0.25 * v));
  }
  for (const side of [-1, 1]) {
    for (let rib = 0; rib < RIBS; rib++) {
      const along = lerp(...CHEST, rib / (RIBS - 1));
      const breadth = 0.06 + 0.04 * Math.sin((Math.PI * (rib + 1)) / (RIBS + 1));
      const [rake, whole] = [plot.random.between(0.02, 0.04), plot.random.chance(0.15) ? 0.55 : 1];
      const path = trace(9, (share) => {
        const v = 1 - share * whole;
        return place(
          along + rake * Math.sin(2 * v),
          side * breadth * Math.sin(2.1 * v),
          ridgeAt(along) * (1 - v ** 1.7) - 0.004,
        );
      });
      addBone(plot, path, (v) => length * (0.003 + 0.0028 * Math.sin(2.6 * v)));
      yield addFur(plot, path, 0.32);
    }
    const jaw = trace(10, (v) =>
      place(SKULL * v - 0.02, side * (0.012 + 0.065 * Math.sin(2 * v)), 0.006 + 0.05 * v ** 5),
    );
    addBone(plot, jaw, (v) => length * (0.005 + 0.007 * v));
    addFur(plot, jaw, 0.45);
    // The cheek loops from the skull to the jaw, round the socket of the eye.
    const cheek = trace(8, (v) =>
      place(
        SKULL * (0.86 + 0.13 * Math.cos(5.6 * v)),
        side * (0.045 - 0.015 * Math.sin(5.6 * v)),
        0.075 + 0.026 * Math.sin(5.6 * v),
      ),
    );
    addBone(plot, cheek, () => 0.009 * length);
    for (let finger = 0; finger < 4; finger++) {
      const path = trace(6, (v) =>
        place(0.29 + v * (0.03 + 0.022 * finger), side * (0.07 + 0.11 * v), 0.003 + 0.03 * (1 - v) ** 2),
      );
      addBone(plot, path, (v) => length * (0.005 - 0.003 * v + 0.001 * Math.cos(6 * Math.PI * v)));
    }
  }
  const skull = trace(10, (v) => place(SKULL * 1.04 * v, 0, 0.018 + 0.1 * Math.sin(1.7 * v)));
  addBone(
    plot,
    skull,
    (v, u) =>
      length *
      (0.004 + 0.012 * v + 0.022 * Math.sin(Math.PI * v ** 4)) *
      (1 + 0.3 * Math.cos(4 * Math.PI * u)),
  );
  const [from, to] = [place(0.42, 0, 0.05), place(0.42, 0, 0.7)];
  addBubbles(plot, { from, to, count: 420, spread: 0.2 * length, radius: 0.04, speed: 0.15, colour: MOTE });
}

/** A great whale on one side of the lie, and her calf on the other. */
export function* dressWhaleFall(plot: Plot, lie: Lie): Generator<void> {
  yield* addSkeleton(plot, lie, 24, 7.5, -2.2);
  yield* addSkeleton(plot, lie, 15, 6, 1.1);
}
