import { Vector3 } from 'three/src/math/Vector3.js';
import { type Rgb, rgb } from '@/anatomy/skin/color';
import { lerp, TAU } from '@/maths/scalar';
import { segments } from '@/render/core/geometry/grid';
import { addPatch, type FishDraft, ONE_SIDE, skinUv, vector } from './patches';
import { addSpike } from './spike';
import { PART } from './vertex';

/** The direction that the disc faces. */
const FORWARD = 0.62;
const DOWN = 0.78;
const FACETS = 20;
const FEWEST_FACETS = 6;
/** The funnel takes its skin from this turn round the body. */
const SKIN_TURN = 0.3;

// In radii of the disc.
const BEHIND_SNOUT = 0.75;
const STANDS_OUT = 0.85;
const NECK_RADIUS = 0.5;
const THROAT_DEPTH = 0.15;
const INNER_RING = 0.35;
const RING_SPACING = 0.24;
const TOOTH_ROOT = -0.12;
const TOOTH_TIP = 0.14;
const TOOTH_INWARD_LEAN = 0.1;
const TOOTH_RADIUS = 0.08;

const TEETH = 36;
const RINGS = 3;
const HORN = '#d8b45c';

/** A point `out` radii from the disc's middle, `around` turns from its top, and `rise` radii out of its face. */
type OnDisc = (out: number, around: number, rise: number) => Vector3;

function discOf({ body }: FishDraft, radius: number): OnDisc {
  const facing = new Vector3(-FORWARD, -DOWN, 0);
  const [up, side] = [new Vector3(-DOWN, FORWARD, 0), new Vector3(0, 0, 1)];
  const centre = vector(body.point(radius * BEHIND_SNOUT, 0))
    .setZ(0)
    .addScaledVector(facing, radius * STANDS_OUT);
  return (out, around, rise) =>
    centre
      .clone()
      .addScaledVector(up, out * radius * Math.cos(around * TAU))
      .addScaledVector(side, out * radius * Math.sin(around * TAU))
      .addScaledVector(facing, rise * radius);
}

function addRingsOfTeeth(draft: FishDraft, onDisc: OnDisc, radius: number): void {
  for (let tooth = 0; tooth < TEETH; tooth++) {
    const [out, around] = [INNER_RING + RING_SPACING * (tooth % RINGS), tooth / TEETH];
    const spike = {
      root: onDisc(out, around, TOOTH_ROOT),
      tip: onDisc(out - TOOTH_INWARD_LEAN, around, TOOTH_TIP),
      radius: radius * TOOTH_RADIUS,
    };
    addSpike(draft, spike, { part: PART.plain, color: rgb(HORN) }, { sides: ONE_SIDE });
  }
}

/** A lamprey's funnel: skin outside, and inside, flesh that darkens toward the throat and is lined with teeth. */
export function addSucker(draft: FishDraft, radius: number, flesh: Rgb): void {
  const onDisc = discOf(draft, radius);
  const facets = segments(draft, FACETS, FEWEST_FACETS);
  addPatch(
    draft,
    2,
    facets,
    (u, around) => ({
      position: onDisc(lerp(NECK_RADIUS, 1, u * u), around, u - 1),
      uv: skinUv(draft, radius, SKIN_TURN),
    }),
    { sides: ONE_SIDE, flip: true, twoFaced: true },
  );
  addPatch(
    draft,
    2,
    facets,
    (u, around) => ({
      position: onDisc(u, around, THROAT_DEPTH * (u - 1)),
      part: PART.cavity,
      color: flesh.map((channel) => channel * u),
    }),
    { sides: ONE_SIDE, twoFaced: true },
  );
  if (draft.fine) addRingsOfTeeth(draft, onDisc, radius);
}
