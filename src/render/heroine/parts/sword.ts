import { lerp } from '@/maths/scalar';
import { TRUNK } from '../rig/joints';
import { AXIS, swordPath } from '../rig/measures';
import { GOLD, plate, roundEnd } from '../sculpt/ornaments';
import { PALETTE } from '../sculpt/palette';
import type { Look, Sculpt } from '../sculpt/Sculpt';
import { sweep } from '../sculpt/shapes';

/** Shares of its length, from the pommel. */
const GUARD = 0.25;
const BANDS = [0.265, 0.38, 0.43, 0.75];
const WRAPS = 7;

export function sculptSword(sculpt: Sculpt): void {
  const piece = (
    from: number,
    to: number,
    radius: (along: number) => number,
    rows: number,
    look: Look,
  ): void =>
    sculpt.surface(
      sweep(
        (t) => swordPath(lerp(from, to, t)),
        radius,
        () => AXIS.x,
        0.78,
      ),
      10,
      rows,
      look,
    );

  sculpt.bind(TRUNK.pelvis);
  piece(0, 0.025, (t) => 0.017 * roundEnd(1 - t, 0.6), 4, GOLD);
  piece(0.02, GUARD, () => 0.0145, 2, { finish: 'cloth', colour: PALETTE.pearl });
  for (let wrap = 0; wrap < WRAPS; wrap++) {
    const from = lerp(0.03, GUARD, wrap / WRAPS);
    piece(from, from + 0.017, () => 0.016, 1, { finish: 'cloth', colour: PALETTE.navy, ink: 0 });
  }
  piece(GUARD - 0.005, GUARD + 0.007, (t) => 0.042 * Math.sqrt(Math.sin(t * Math.PI) + 0.001), 4, {
    ...GOLD,
    ink: 0.6,
  });
  piece(GUARD, 0.96, (t) => lerp(0.02, 0.016, t), 10, plate(PALETTE.navy, []));
  for (const from of BANDS) piece(from, from + 0.02, () => 0.022, 1, GOLD);
  piece(0.93, 1, (t) => 0.018 * roundEnd(t, 0.4), 5, { ...GOLD, ink: 1 });
}
