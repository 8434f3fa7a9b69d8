import { advance, pointFrom } from '@/game/space/body';
import { isOpen } from '@/game/space/clearance';
import type { World } from '@/game/world';
import type { Point } from '@/waters/types';

/** The water that the camera, its view and the body need: metres to one side of the angler, and ahead. */
const STAGE = [
  { aside: 3, ahead: -6 },
  { aside: 4, ahead: -1 },
  { aside: 4, ahead: 4 },
  { aside: 7, ahead: 6 },
  { aside: 5, ahead: 10 },
  { aside: 4, ahead: 14 },
  { aside: 9, ahead: 14 },
  { aside: 13, ahead: 15 },
];
const ROOM = 2;

const probe: Point = { x: 0, z: 0 };

/** How many parts of that water are taken by rock, trunks or the dock. `side` is 1 for the angler's right and -1 for her left. */
export function clutterOn(side: number, { angler, water }: World, heading: number): number {
  let taken = 0;
  for (const { aside, ahead } of STAGE) {
    advance(pointFrom(angler, heading, ahead, probe), heading + Math.PI / 2, side * aside);
    if (!isOpen(probe, ROOM, water)) taken++;
  }
  return taken;
}
