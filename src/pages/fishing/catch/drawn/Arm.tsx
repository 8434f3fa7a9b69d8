import type { ReactElement } from 'react';
import type { Dot } from '@/anatomy/drawing/paths';
import { DEGREE } from '@/maths/scalar';
import type { Hand } from './arrange';
import { BONE, FOREARM, HANDS, UPPER_ARM } from './limbs';
import { Parts } from './Parts';

/** An arm that reaches toward the eye is foreshortened, but each bone is at least this long, and this share of the reach. */
const SHORTEST = { length: 21, share: 0.53 };

function along([fromX, fromY]: Dot, [toX, toY]: Dot): string {
  const [x, y] = [toX - fromX, toY - fromY];
  return `translate(${fromX} ${fromY}) rotate(${Math.atan2(y, x) / DEGREE}) scale(${Math.hypot(x, y) / BONE} 1)`;
}

/** From the shoulder to the wrist, with as much of the hand as lies behind the fish. Its elbow bends away from her middle. */
export function Arm({ shoulder, hand: { grip, at } }: { shoulder: Dot; hand: Hand }): ReactElement {
  const wrist: Dot = [at[0] + HANDS[grip].wrist[0], at[1] + HANDS[grip].wrist[1]];
  const [x, y] = [wrist[0] - shoulder[0], wrist[1] - shoulder[1]];
  const reach = Math.hypot(x, y);
  const bone = Math.max(SHORTEST.length, SHORTEST.share * reach);
  // The elbow of a hand that is held up hangs under it.
  const side = grip === 'palm' ? 1 : Math.sign(shoulder[0]);
  const bend = (side * Math.sqrt(bone ** 2 - (reach / 2) ** 2)) / reach;
  const elbow: Dot = [shoulder[0] + x / 2 + bend * y, shoulder[1] + y / 2 - bend * x];
  return (
    <>
      <Parts parts={UPPER_ARM} transform={along(shoulder, elbow)} />
      <Parts parts={FOREARM} transform={along(elbow, wrist)} />
      <Parts parts={HANDS[grip].under} transform={`translate(${at})`} />
    </>
  );
}
