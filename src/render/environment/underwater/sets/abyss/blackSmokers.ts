import { Color, type Vector3 } from 'three';
import { smoothstep, TAU } from '@/maths/scalar';
import { noise } from '@/render/environment/scenery/shapes/noise';
import { addSheet, type Paint } from '@/render/environment/scenery/shapes/sheets';
import { point } from '@/render/environment/scenery/shapes/sweep';
import type { Lie } from '@/waters/types';
import { addPillar, UP } from '../../kit/forms';
import { LIVING } from '../../kit/livingLight';
import { openRing } from '../../kit/placing';
import type { Plot } from '../../kit/Plot';
import { addBubbles, addLight } from '../../kit/specks';
import { addTubeWorms } from '../../kit/tubeWorms';

const SULPHIDE: Paint = { colour: [0.24, 0.1, 0.05], glow: 0.05, figure: 0.9 };
const SMOKE = { hot: new Color(1.5, 0.24, 0.02), thinned: new Color(0.002, 0.02, 0.046) };

/** Billows that are lit from the vent, go black, and thin to the water's colour. The sway runs up them in waves. */
function addPlume(plot: Plot, mouth: Vector3, height: number): void {
  const paint = { colour: [0.002, 0.002, 0.003], glow: 1, figure: 0 } as const;
  addSheet(plot.leaf, plot.segments(18), plot.segments(44), paint, (vertex, u, v) => {
    const [east, south, rise] = [Math.sin(u * TAU), Math.cos(u * TAU), height * v ** 1.3];
    const billow = Math.abs(noise(1.5 * east + mouth.x, 13 * v, 1.5 * south + mouth.z));
    const radius = (0.1 + 0.17 * rise) * (0.6 + 1.1 * billow) * Math.sqrt(smoothstep(1, 0.8, v));
    vertex.at.set(radius * east + 0.025 * rise * rise, rise, radius * south).add(mouth);
    vertex.colour.lerp(SMOKE.hot, Math.exp(-2.2 * rise) + 0.12 * billow * Math.exp(-0.6 * rise));
    vertex.colour.lerp(SMOKE.thinned, smoothstep(0.35, 1, v));
    vertex.sway = 0.45 * Math.sqrt(v);
  });
}

function addChimney(plot: Plot, { x, y, z }: Vector3, height: number): Vector3 {
  function radiusAt(angle: number, rise: number): number {
    const knob = noise(1.4 * Math.sin(angle) + x, 1.7 * rise, 1.4 * Math.cos(angle) + z);
    return (0.13 + 0.11 * (height - rise) + 0.1 * height * Math.exp(-rise)) * (1 + 0.55 * knob);
  }
  const top = y + height;
  addPillar(plot, plot.stone, SULPHIDE, {
    x,
    z,
    top,
    radiusAt,
    sides: plot.segments(14),
    spacing: 0.22,
    crust: 0.4,
  });
  return point(x, top - 0.05, z);
}

/** Chimneys on every side, each with lesser ones and a thicket of worms at its foot. */
export function* dressBlackSmokers(plot: Plot, lie: Lie): Generator<void> {
  const { random } = plot;
  for (const foot of openRing(plot, lie, 4.5, 13, 13)) {
    const height = Math.hypot(foot.x - lie.x, foot.z - lie.z) * random.between(0.3, 0.75);
    const mouth = addChimney(plot, foot, height);
    addPlume(plot, mouth, 5 + 0.6 * height);
    const to = point(1.5, 7, 0).add(mouth);
    addBubbles(plot, {
      from: mouth,
      to,
      count: 110,
      spread: 0.4,
      radius: 0.04,
      speed: 1.1,
      colour: LIVING.ember,
    });
    for (const { x, z } of [plot.jitter(1.6).add(foot), plot.jitter(1.6).add(foot)]) {
      const lesser = addChimney(plot, plot.onBed(x, z), height * random.between(0.35, 0.7));
      addLight(plot, lesser.addScaledVector(UP, 0.08), 0.1, LIVING.ember, 0.4);
    }
    for (const at of plot.scatter(foot, 2.4, 9)) yield addTubeWorms(plot, at, random.between(0.8, 1.7));
  }
}
