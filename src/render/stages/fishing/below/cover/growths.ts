import { lerp, TAU } from '@/maths/scalar';
import { noise } from '@/render/environment/scenery/shapes/noise';
import type { Paint } from '@/render/environment/scenery/shapes/sheets';
import { point, trace, tube } from '@/render/environment/scenery/shapes/sweep';
import { addLeaf, levelsOf, type Site, varied } from './site';

const REEDS: Paint[] = [
  { colour: [0.2, 0.3, 0.05], figure: 0 },
  { colour: [0.38, 0.3, 0.1], figure: 0 },
  { colour: [0.12, 0.22, 0.05], figure: 0 },
];
const BARK: Paint = { colour: [0.16, 0.11, 0.06], figure: 1.1 };
const ROOT: Paint = { colour: [0.36, 0.25, 0.13], figure: 1.6 };
const MOSS: Paint = { colour: [0.14, 0.18, 0.04], figure: 0 };

export function reedBed(site: Site): void {
  const { builder, random, depth } = site;
  const stems = 72;
  for (let stem = 0; stem < stems; stem++) {
    const x = 0.03 + 2.6 * (stem / stems) ** 1.9;
    const z = random.between(-Math.min(0.8 * x, 0.9), 0.1 + 0.2 * x);
    const [top, lean] = [-random.between(0.02, 0.35), random.between(0, 0.12 + 0.2 * x)];
    const paint = varied(site, random.pick(REEDS));
    const stemAt = (v: number): number => x + lean * (stem % 2 ? v ** 3 : (1 - v) ** 2);
    const path = trace(5, (v) => point(stemAt(v), lerp(-depth, top, Math.sqrt(v)), z));
    const girth = random.between(0.011, 0.02) * (1 + 0.4 * x);
    tube(builder, paint, { path, sides: 3, radius: (v) => girth * (1 - v ** 8) });
    for (let leaf = 0; leaf < 6; leaf++) {
      const v = ((leaf + random.next()) / 6) ** 1.4;
      const from = point(stemAt(v), lerp(-depth, top, Math.sqrt(v)) - 0.3, z);
      addLeaf(site, paint, {
        from,
        length: random.between(0.5, 1.1),
        width: 0.055,
        rise: 1.45,
        droop: random.between(0.4, 1.6),
      });
    }
  }
}

function addTrunk(site: Site, x: number, z: number, radius: number): void {
  const { builder, random } = site;
  const levels = levelsOf(site, 0.8, -0.1);
  tube(builder, BARK, {
    path: levels.map((y) => point(x, y, z)),
    sides: 14,
    capped: true,
    radius: (v, u) => radius * (0.9 + 0.14 * noise(3 * Math.cos(u * TAU), 4 * v + x, 3 * Math.sin(u * TAU))),
  });
  for (let root = 0; root < 6; root++) {
    const [start, twist, girth] = [
      random.between(0, TAU),
      random.between(-0.7, 0.7),
      random.between(0.04, 0.1),
    ];
    const path = levelsOf(site, 0.45, -0.2).map((y) => {
      const angle = start + twist * y + 0.5 * Math.sin(1.3 * y + start);
      return point(x + 0.95 * radius * Math.cos(angle), y, z + 0.95 * radius * Math.sin(angle));
    });
    tube(builder, varied(site, ROOT), { path, sides: 4, radius: girth });
  }
}

export function drownedTrunk(site: Site): void {
  const { builder, random } = site;
  addTrunk(site, 0.72, 0.25, 0.68);
  addTrunk(site, 2.9, -0.6, 0.5);
  for (const y of levelsOf(site, 0.9, -1)) {
    const [reach, fall, z] = [random.between(1.4, 3), random.between(-0.6, 1.8), random.between(0.5, 0.85)];
    const path = trace(6, (v) =>
      point(0.5 + reach * v, y + 0.6 * Math.sin(3 * v) - fall * v * v, z + 0.2 * Math.sin(7 * v + y)),
    );
    tube(builder, varied(site, ROOT), { path, sides: 4, radius: (v) => 0.1 * (1.05 - v) });
    for (const from of path.slice(1, 5))
      addLeaf(site, varied(site, MOSS), {
        from,
        length: random.between(0.3, 0.9),
        width: 0.07,
        rise: -1.3,
        droop: 0.4,
      });
  }
}
