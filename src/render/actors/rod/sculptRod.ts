import type { Vector3 } from 'three';
import type { Rod } from '@/catalogue/rods';
import { lerp, TAU } from '@/maths/scalar';
import { AXIS } from '@/render/actors/heroine/rig/measures';
import { cord, GEM, GOLD, jewel } from '@/render/actors/heroine/sculpt/ornaments';
import { PALETTE, tone } from '@/render/actors/heroine/sculpt/palette';
import { addSurface, bindTo, type FigureDraft, type Look } from '@/render/actors/heroine/sculpt/surfaces';
import { centred, type Patch, point } from '@/render/actors/heroine/sculpt/shapes';
import { between } from '@/render/actors/heroine/sculpt/weights';
import {
  BLANK_JOINTS,
  blankRadius,
  guideAlong,
  guideDrop,
  guideRadius,
  HANDLE,
  LURE,
  REEL,
  SPOOL,
} from './measures';

type Looks = Record<'blank' | 'grip' | 'fittings', Look>;

/** From the butt, as on the spec sheet: shares of the handle, and metres proud of the blank. */
const HANDLE_PIECES = [
  { from: 0, to: 0.03, proud: 0.0065, look: 'fittings' },
  { from: 0.03, to: 0.33, proud: 0.0055, look: 'grip' },
  { from: 0.33, to: 0.35, proud: 0.003, look: 'fittings' },
  { from: 0.35, to: 0.64, proud: 0.001, look: 'blank' },
  { from: 0.43, to: 0.48, proud: 0.004, look: 'fittings' },
  { from: 0.59, to: 0.64, proud: 0.004, look: 'fittings' },
  { from: 0.64, to: 0.97, proud: 0.0055, look: 'grip' },
  { from: 0.97, to: 1, proud: 0.003, look: 'fittings' },
] as const;
const SPOKES = 8;
const BLANK = Array.from({ length: BLANK_JOINTS }, (_, joint) => joint);

const barrel =
  (from: number, to: number, radius: (along: number) => number): Patch =>
  (u, v) =>
    point(Math.sin(u * TAU) * radius(v), Math.cos(u * TAU) * radius(v), lerp(from, to, v));

const roundReel = (turns: number, radius: number, x: number): Vector3 =>
  point(x, Math.cos(turns * TAU) * radius, Math.sin(turns * TAU) * radius);

function handle(draft: FigureDraft, rod: Rod, looks: Looks): void {
  // The blank's first bone is at the end of the handle.
  bindTo(draft, 0, point(0, 0, -HANDLE.end));
  const z = (share: number): number => lerp(HANDLE.butt, HANDLE.end, share);
  for (const { from, to, proud, look } of HANDLE_PIECES) {
    const radius = (along: number): number => blankRadius(rod, 0) + proud * (1 - 0.35 * centred(along) ** 4);
    addSurface(draft, barrel(z(from), z(to), radius), 8, look === 'grip' ? 4 : 1, looks[look]);
  }
  addSurface(
    draft,
    barrel(z(0) - 0.005, z(0), (t) => t * (blankRadius(rod, 0) + 0.0045)),
    8,
    1,
    looks.fittings,
  );
  cord(draft, (t) => point(0, -0.025 * t, REEL.centre.z), 0.007, 1, AXIS.x, looks.fittings);
}

/** Every bone of the rod rests at the origin, so a point of the blank is given only across it. */
function blank(draft: FigureDraft, rod: Rod, looks: Looks): void {
  bindTo(draft, (_u, v) => between(BLANK, v));
  // A millimetre of length gives its normals something to go by.
  addSurface(
    draft,
    barrel(0, 0.001, (along) => blankRadius(rod, along)),
    6,
    BLANK_JOINTS - 1,
    looks.blank,
  );
  for (let guide = 0; guide < rod.look.guides; guide++) {
    const along = guideAlong(rod, guide);
    const eye = guideRadius(along);
    const wrap = 1.7 * eye;
    bindTo(draft, () => between(BLANK, along));
    addSurface(
      draft,
      barrel(-wrap, wrap, () => blankRadius(rod, along) + 0.0012),
      6,
      1,
      looks.fittings,
    );
    const ring = (t: number): Vector3 =>
      point(Math.sin(t * TAU) * eye, Math.cos(t * TAU) * eye - guideDrop(rod, along), 0);
    cord(draft, ring, 0.0011, 8, AXIS.z, looks.fittings);
  }
}

function reel(draft: FigureDraft, looks: Looks): void {
  const { radius, halfWidth, crank, knobOut } = REEL;
  bindTo(draft, SPOOL);
  addSurface(draft, (u, v) => roundReel(u, radius * 0.72, centred(v) * halfWidth), 14, 1, {
    finish: 'cloth',
    colour: PALETTE.aqua,
  });
  for (const x of [-halfWidth, halfWidth]) {
    const cheek: Look = {
      finish: 'lacquer',
      colour: (u) => tone(PALETTE.navy, 0.8 + 0.6 * Math.cos(u * TAU * SPOKES)),
    };
    addSurface(draft, (u, v) => roundReel(u, radius * v, x * (1.3 - 0.3 * v)), 2 * SPOKES, 1, {
      ...cheek,
      twoSided: true,
    });
    cord(draft, (t) => roundReel(t, radius, x), 0.0035, 18, AXIS.x, looks.fittings);
    jewel(draft, point(1.3 * x), [0.007, 0.011, 0.011], looks.fittings);
  }
  cord(draft, (t) => point(halfWidth + 0.009, t * crank, 0), 0.004, 1, AXIS.x, looks.fittings);
  const knob = (u: number, v: number): Vector3 =>
    roundReel(
      u,
      0.003 + 0.01 * Math.sin(v * v * Math.PI),
      lerp(halfWidth + 0.006, knobOut + 0.014, v),
    ).addScaledVector(AXIS.y, crank);
  addSurface(draft, knob, 8, 5, looks.grip);
}

/** A little lantern with a hook, hanging down -y. */
function lure(draft: FigureDraft): void {
  bindTo(draft, LURE);
  jewel(draft, point(0, -0.016, 0), [0.02, 0.012, 0.02], GOLD);
  jewel(draft, point(0, -0.045, 0), [0.018, 0.028, 0.018], { ...GEM, colour: '#ffb85c' });
  jewel(draft, point(0, -0.072, 0), [0.014, 0.009, 0.014], GOLD);
  const hook = (t: number): Vector3 =>
    point(0.01 * (1 - Math.cos(t * t * 4)), -0.08 - 0.012 * t - 0.012 * Math.sin(t * t * 4), 0);
  cord(draft, hook, 0.001, 7, AXIS.z);
}

export function sculptRod(draft: FigureDraft, rod: Rod): void {
  const looks: Looks = {
    blank: { finish: 'lacquer', colour: rod.look.blank },
    grip: { finish: 'cloth', colour: rod.look.grip },
    fittings: { finish: 'metal', colour: rod.look.fittings },
  };
  handle(draft, rod, looks);
  blank(draft, rod, looks);
  reel(draft, looks);
  lure(draft);
}
