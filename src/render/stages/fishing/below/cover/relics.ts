import { lerp, TAU } from '@/maths/scalar';
import type { Paint } from '@/render/environment/scenery/shapes/sheets';
import { beam, point, type Profile, trace, tube, turned } from '@/render/environment/scenery/shapes/sweep';
import { addLeaf, addLump, levelsOf, type Site, varied } from './site';

const MARBLE: Paint = { colour: [0.46, 0.44, 0.35], figure: 0.8 };
const IRON: Paint = { colour: [0.42, 0.19, 0.08], figure: 2.5 };
const KELP: Paint = { colour: [0.34, 0.25, 0.04], figure: 0 };
const TWINE: Paint = { colour: [0.3, 0.4, 0.42], figure: 0, glow: 0.08 };
const SPARK: Paint = { colour: [0.2, 0.85, 1], figure: 0, glow: 1.3 };
const STOREY = { height: 4.4, lintel: 0.55 };
// prettier-ignore
const COLUMN: Profile = [[0.5, 0], [0.5, 0.16], [0.41, 0.26], [0.41, 1.4], [0.39, 2.5], [0.35, 3.45], [0.5, 3.7], [0.5, 3.85]];
const FLUTES = 10;
const LINK = { pitch: 0.72, width: 0.24, bar: 0.08 };
const NET = { width: 3.4, mesh: 0.42 };

/** Storey upon storey of a drowned portico. */
export function colonnade(site: Site): void {
  const { builder, random, depth } = site;
  for (let top = -0.1; top > -depth; top -= STOREY.height) {
    const y = top - STOREY.lintel / 2;
    const path = trace(3, (v) => point(4.2 * v, y, 0.3));
    beam(builder, varied(site, MARBLE), { path, width: 0.9, thickness: STOREY.lintel });
    for (const x of [0.5, 2.05, 3.6]) {
      const foot = point(x, top - STOREY.height, 0.25);
      turned(builder, varied(site, MARBLE), {
        foot,
        profile: COLUMN,
        sides: 2 * FLUTES,
        touchUp({ at, colour }, u, v) {
          if (Math.round(2 * FLUTES * u) % 2 === 0 || v < 0.2 || v > 0.8) return;
          at.lerp(point(x, at.y, foot.z), 0.14);
          colour.multiplyScalar(0.3);
        },
      });
    }
    for (let strand = 0; strand < 14; strand++) {
      const from = point(random.between(0.15, 4), y, 0.78);
      addLeaf(site, varied(site, KELP), {
        from,
        length: random.between(0.5, 1.6),
        width: 0.1,
        rise: -1.3,
        droop: 0.4,
      });
    }
  }
}

/** From a sunken buoy down to the dark, with weed streaming away from it. `slant` is metres out for each one down. */
function addChain(site: Site, x: number, z: number, slant: number): void {
  const { builder, random } = site;
  addLump(site, IRON, { at: point(x + 0.2, -0.65, z), radius: 0.52, squash: 1.1, sides: 12 });
  levelsOf(site, LINK.pitch, -1.4).forEach((y, link) => {
    const middle = point(x - slant * y, y, z);
    const turn = 0.35 + (link % 2) * 1.1;
    const path = trace(8, (share) => {
      const angle = TAU * (share + 1 / 16);
      const across = LINK.width * Math.cos(angle);
      return point(across * Math.cos(turn), 0.68 * LINK.pitch * Math.sin(angle), across * Math.sin(turn)).add(
        middle,
      );
    });
    tube(builder, varied(site, IRON), { path, sides: 4, radius: LINK.bar });
    for (const rise of [-0.5, 0, 0.4])
      addLeaf(site, varied(site, KELP), {
        from: middle,
        length: random.between(0.7, 2.8),
        width: 0.2,
        rise,
        droop: random.between(0.4, 1.8),
      });
  });
}

export function mooringChain(site: Site): void {
  addChain(site, 0.32, 0.05, 0);
  addChain(site, 1.4, -0.6, 0.12);
}

/** A lost drift net that hangs from its floats, beaded with living light. */
export function ghostNet(site: Site): void {
  const { builder, random } = site;
  const hanging = (out: number, y: number): [number, number, number] => [
    0.03 + NET.width * out ** 1.6 * (1 + 0.2 * Math.sin(0.7 * y)),
    Math.min(y, -0.2),
    0.35 * out * Math.sin(7 * out + 0.8 * y),
  ];
  tube(builder, TWINE, {
    path: levelsOf(site, 2, -0.1).map((y) => point(0.03, y, 0)),
    sides: 4,
    radius: 0.025,
  });
  for (const y of levelsOf(site, NET.mesh, 1.5)) {
    for (const fall of [-2.4, 2.4]) {
      const path = trace(5, (out) => point(...hanging(out, y + fall * out)));
      tube(builder, { ...varied(site, TWINE), sway: 0.02 }, { path, sides: 3, radius: 0.006 });
    }
    for (const out of [0, random.next() ** 1.5]) {
      const at = point(...hanging(out, y + random.between(-0.15, 0.15)));
      addLump(site, varied(site, SPARK), { at, radius: lerp(0.034, 0.02, out), sides: 4 });
    }
  }
  for (const out of [0.17, 0.45, 0.65, 0.82, 1])
    addLump(site, IRON, { at: point(...hanging(out, 0)), radius: 0.16, sides: 8 });
}
