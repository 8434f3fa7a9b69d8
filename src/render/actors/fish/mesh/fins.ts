import { raysOf } from '@/anatomy/finShape';
import { uvIn } from '@/anatomy/skin/layout';
import type { Fin, FinSlot } from '@/anatomy/types';
import { DEGREE, smoothstep } from '@/maths/scalar';
import { segments } from '@/render/core/geometry/grid';
import { flutterOf, ripplesOf, stroked } from './finMotion';
import { addPatch, BOTH_SIDES, type FishDraft, ONE_SIDE, vector } from './patches';
import { PART, type Vertex } from './vertex';

/** A point of a fin, which lies `thickness` body units off its middle plane. */
type Surface = (across: number, along: number, thickness: number) => Vertex;

// The grid, at a density of 1. A fin with a long base, or many keys to its outline, takes more columns.
const PAIRED_COLUMNS = 22;
const MEDIAN_COLUMNS = 32;
const COLUMNS_A_KEY = 4;
const COLUMNS_A_UNIT = 0.9;
const ROWS = 7;
const SNAKING_ROWS = { usual: 18, least: 5 };
const LIMB_COLUMNS = 8;
const LIMB_ROWS = 5;

/** A membrane is pleated: by this many body units at its edge, and through this many radians across it. */
const PLEAT_DEPTH = 0.4;
const PLEAT_RADIANS = 11;
/** Half the thickness of a lobe's limb in body units, and the share of its length from which it thins. */
const LIMB_THINNEST = 0.02;
const LIMB_SWELL = 1.1;
const LIMB_THINS_FROM = 0.4;

// Half the thickness of a section, as a share of its greatest.
const aerofoil = (across: number): number => 2.2 * Math.sqrt(across) * (1 - across);
/** Blunt at both edges, since on a tail both of them lead. */
const oval = (across: number): number => Math.max(Math.sin(across * Math.PI), 0) ** 0.4;

const limbAt = (across: number, along: number): number =>
  LIMB_THINNEST + LIMB_SWELL * oval(across) * smoothstep(1, LIMB_THINS_FROM, along);

const baseOf = ({ x }: Fin): number => (x ? Math.abs(x[1] - x[0]) : 0);

function gridOf(draft: FishDraft, slot: FinSlot, fin: Fin): [columns: number, rows: number] {
  if (slot === 'finlet') return [2, 1];
  const keys = fin.length.length;
  const usual = fin.paired ? PAIRED_COLUMNS : MEDIAN_COLUMNS;
  const columns = Math.max(usual, keys * COLUMNS_A_KEY, baseOf(fin) * COLUMNS_A_UNIT);
  const rows = fin.wave
    ? segments(draft, SNAKING_ROWS.usual, SNAKING_ROWS.least)
    : segments(draft, ROWS, fin.fleshy ? 2 : 1);
  return [segments(draft, columns, keys - 1), rows];
}

function surfaceOf({ body, layout }: FishDraft, slot: FinSlot, fin: Fin): Surface {
  const [rayAt, strokedRayAt] = [fin, stroked(fin)].map((pose) => raysOf(body, pose));
  const roll = (fin.roll ?? 0) * DEGREE;
  const ripples = ripplesOf(fin, baseOf(fin));
  return (across, along, thickness) => {
    const position = vector(rayAt(across).at(along));
    const stroke = vector(strokedRayAt(across).at(along)).sub(position);
    const pleat = fin.fleshy ? 0 : PLEAT_DEPTH * along * along * Math.sin(across * PLEAT_RADIANS);
    position.add({ x: 0, y: thickness * Math.sin(roll), z: thickness * Math.cos(roll) + pleat });
    return {
      position,
      stroke,
      flutter: along * along * flutterOf(fin),
      extra: across * ripples,
      part: fin.paired ? PART.pairedFin : PART.medianFin,
      uv: uvIn(layout, slot, across, along),
    };
  };
}

/** Its sign tells a fin that hangs down from one that stands up, which runs round the other way. */
function handednessOf(at: Surface): number {
  const middle = at(0.5, 0.5, 0).position;
  const [aft, tipward, thickward] = [at(0.6, 0.5, 0), at(0.5, 0.6, 0), at(0.5, 0.5, 1)].map(({ position }) =>
    vector(position).sub(middle),
  );
  return aft.cross(tipward).dot(thickward);
}

/** A membrane is one translucent sheet. A fleshy fin, or the limb of a lobed one, is two solid faces. */
export function addFin(draft: FishDraft, slot: FinSlot, fin: Fin): void {
  const { fleshy, lobe } = fin;
  const at = surfaceOf(draft, slot, fin);
  const grid = gridOf(draft, slot, fin);
  const sides = fin.paired ? BOTH_SIDES : ONE_SIDE;
  const section = slot === 'tail' ? oval : aerofoil;
  const handedness = handednessOf(at);

  if (!fleshy) addPatch(draft, ...grid, (across, along) => at(across, along, 0), { sides, pass: 'membrane' });
  for (const face of [1, -1]) {
    const options = { sides, flip: face * handedness < 0 };
    if (fleshy) {
      addPatch(
        draft,
        ...grid,
        (across, along) => at(across, along, face * fleshy * section(across) * (1 - along * along)),
        options,
      );
    } else if (lobe) {
      addPatch(
        draft,
        segments(draft, LIMB_COLUMNS, 2),
        segments(draft, LIMB_ROWS, 2),
        (across, along) => at(across, along * lobe, face * limbAt(across, along)),
        options,
      );
    }
  }
}
