import { lerp } from '@/maths/scalar';
import { SWORD } from '../rig/joints';
import { AXIS, swordPath } from '../rig/measures';
import { GOLD, plate, roundEnd } from '../sculpt/ornaments';
import { PALETTE } from '../sculpt/palette';
import { addSurface, bindTo, type FigureDraft, type Look } from '../sculpt/surfaces';
import { sweep } from '../sculpt/shapes';

/** A length of the sword, between two shares of the way from its pommel. */
interface Piece {
  from: number;
  to: number;
  radius: (along: number) => number;
  rows: number;
  look: Look;
}

const GUARD = 0.25;
const FLATNESS = 0.78;
const WRAPS = { count: 7, from: 0.03, length: 0.017, radius: 0.016 };
const BANDS = { starts: [0.265, 0.38, 0.43, 0.75], length: 0.02, radius: 0.022 };
const GRIP: Look = { finish: 'cloth', colour: PALETTE.pearl };
const CORD: Look = { finish: 'cloth', colour: PALETTE.navy, ink: 0 };

const ring = (from: number, { length, radius }: Record<'length' | 'radius', number>, look: Look): Piece => ({
  from,
  to: from + length,
  radius: () => radius,
  rows: 1,
  look,
});
const disc = (along: number): number => Math.sqrt(Math.sin(along * Math.PI) + 0.001);

const PIECES: Record<string, Piece | Piece[]> = {
  pommel: { from: 0, to: 0.025, radius: (t) => 0.017 * roundEnd(1 - t, 0.6), rows: 4, look: GOLD },
  grip: { from: 0.02, to: GUARD, radius: () => 0.0145, rows: 2, look: GRIP },
  wraps: Array.from({ length: WRAPS.count }, (_, wrap) =>
    ring(lerp(WRAPS.from, GUARD, wrap / WRAPS.count), WRAPS, CORD),
  ),
  guard: {
    from: GUARD - 0.005,
    to: GUARD + 0.007,
    radius: (t) => 0.042 * disc(t),
    rows: 4,
    look: { ...GOLD, ink: 0.6 },
  },
  sheath: {
    from: GUARD,
    to: 0.96,
    radius: (t) => lerp(0.02, 0.016, t),
    rows: 10,
    look: plate(PALETTE.navy, []),
  },
  bands: BANDS.starts.map((from) => ring(from, BANDS, GOLD)),
  chape: { from: 0.93, to: 1, radius: (t) => 0.018 * roundEnd(t, 0.4), rows: 5, look: { ...GOLD, ink: 1 } },
};

export function sculptSword(draft: FigureDraft): void {
  bindTo(draft, SWORD);
  for (const { from, to, radius, rows, look } of Object.values(PIECES).flat()) {
    const tube = sweep((along) => swordPath(lerp(from, to, along)), radius, AXIS.x, FLATNESS);
    addSurface(draft, tube, 10, rows, look);
  }
}
