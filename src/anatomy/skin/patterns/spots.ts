import { fract } from '@/maths/scalar';
import { hash, noise } from '../../noise';
import { type Pattern, within } from './pattern';

// Each cell of a grid holds one spot at most. Lengths are in cells.
/** Rows are bent and slid along, which hides the grid. The bends are counted to a cell. */
const ROW_BEND = 0.9;
const BENDS_ALONG = 0.5;
const BENDS_ACROSS = 0.3;
const ROW_SLIDE = 9;
const MID_FLANK_ROW = 40;
const COLUMNS_A_SEED = 37;
/** A cell draws each of its chances from another row of the hash. */
const RISE_DRAW = 50;
const PRESENCE_DRAW = 90;
const SIZE_DRAW = 130;

// In radii of a spot.
const SMALLEST = 0.6;
const SIZE_RANGE = 0.55;
/** The width that must stay inside the cell. */
const BARE_WIDTH = 2.3;
const HALOED_WIDTH = 3.4;
const EDGE = 0.95;
const EDGE_BLUR = 0.17;
const HALO = 1.5;
const HALO_BLUR = 0.4;
const RAGS_A_RADIUS = 1.5;

export const spots: Pattern<'spots'> =
  ({ spacing, radius, chance = 1, stretch = 1, halo, ragged = 0.5, seed = 0 }, rim) =>
  ({ x, arc }) => {
    const bend = noise((x * BENDS_ALONG) / spacing + seed, (arc * BENDS_ACROSS) / spacing);
    const across = arc / spacing + MID_FLANK_ROW + ROW_BEND * bend;
    const row = Math.floor(across);
    const along = x / (spacing * stretch) + hash(row, seed) * ROW_SLIDE;
    const column = Math.floor(along) + seed * COLUMNS_A_SEED;
    if (hash(column, row + PRESENCE_DRAW) > chance) return 0;

    const size = (radius / spacing) * (SMALLEST + SIZE_RANGE * hash(column, row + SIZE_DRAW));
    const room = Math.max(0, 1 - size * (halo ? HALOED_WIDTH : BARE_WIDTH));
    const dx = fract(along) - 0.5 - (hash(column, row) - 0.5) * room;
    const dy = fract(across) - 0.5 - (hash(column, row + RISE_DRAW) - 0.5) * room;
    const rag = noise((x * RAGS_A_RADIUS) / radius, (arc * RAGS_A_RADIUS) / radius) - 0.5;
    const radii = Math.hypot(dx, dy) / size + ragged * rag;
    return rim ? within(HALO, HALO_BLUR, radii) : within(EDGE, EDGE_BLUR, radii);
  };
