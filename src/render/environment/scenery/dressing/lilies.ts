import type { Random } from '@/maths/random';
import { lerp, TAU } from '@/maths/scalar';
import { addSheet, type Paint, type SceneryBuilder, sceneryBuilder } from '../shapes/sheets';

const PAD: Paint = { colour: [0.15, 0.31, 0.12], afloat: true, figure: 0.22 };
const PETAL: Paint = { colour: [0.95, 0.88, 0.86], afloat: true, glow: 0.3, figure: 0.05 };
const POLLEN = { r: 1, g: 0.62, b: 0.12 };
/** The share of the circle that is cut out of a pad. */
const NOTCH = 0.07;
/** Each whorl of petals: how many, how long, and how steeply they rise. */
const WHORLS = [
  { petals: 7, length: 0.15, rise: 0.4 },
  { petals: 5, length: 0.12, rise: 1 },
];

/** A pad of radius 1, with its notch and a rim that lifts here and there. */
export function createPad(random: Random, sides: number): SceneryBuilder {
  const pad = sceneryBuilder();
  addSheet(pad, sides, 1, PAD, ({ at, colour, grain }, u, v) => {
    const angle = lerp(NOTCH, 1, u) * TAU;
    at.set(Math.sin(angle), random.between(0, 0.07), Math.cos(angle)).multiplyScalar(1 - v);
    at.y += 0.05;
    grain.set(at.x * 0.2, at.z * 0.2);
    colour.multiplyScalar(v ? 0.7 : Math.round(u * sides) % 2 ? 1.25 : 1);
  });
  return pad;
}

export function createLily(): SceneryBuilder {
  const lily = sceneryBuilder();
  for (const { petals, length, rise } of WHORLS) {
    for (let petal = 0; petal < petals; petal++) {
      addSheet(lily, 1, 2, PETAL, ({ at, colour }, u, v) => {
        const angle = ((petal + (v === 0.5 ? 0.9 * (u - 0.5) : 0)) / petals) * TAU + rise;
        at.setFromSphericalCoords(length * v ** 0.8, Math.PI / 2 - rise * (0.6 + 0.4 * v), angle).y += 0.03;
        if (v === 0) colour.setRGB(POLLEN.r, POLLEN.g, POLLEN.b);
      });
    }
  }
  return lily;
}
