import { lerp, smoothstep } from '@/maths/scalar';
import type { Angler } from '../angler/types';
import type { Fish } from '../fish/types';
import type { Handling } from './types';

const SMALL = { lengthCm: 50, turn: 8, standOff: 3.2 };
/** A giant comes round slowly, and needs room for its tail to clear the skiff. */
const GIANT = { lengthCm: 350, turn: 3.8, standOff: 4.6 };
const WADING_STAND_OFF = 2.4;
/** Dead ahead, the bow would hide the fish. */
const ABEAM = 1.8;

export function handlingOf({ stance }: Angler, fish: Fish): Handling {
  const bulk = smoothstep(SMALL.lengthCm, GIANT.lengthCm, fish.lengthCm);
  const aboard = stance === 'aboard';
  return {
    turn: lerp(SMALL.turn, GIANT.turn, bulk),
    standOff: aboard ? lerp(SMALL.standOff, GIANT.standOff, bulk) : WADING_STAND_OFF,
    berth: 0.15,
    abeam: aboard ? ABEAM : 0,
  };
}
