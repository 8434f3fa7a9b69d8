import { climbDown, skipClimb, stepClimb } from './altars/climb';
import { followWisp } from './angler/following';
import { stepMantle } from './angler/mantle';
import { travel } from './angler/travel';
import { STEP } from './clock';
import { applyCommand } from './commands';
import { stepHerd } from './deer/herd';
import { restock } from './fish/stock';
import { swimShoal } from './fish/swimming';
import type { Submerged } from './fish/types';
import { stepLine, type Presses } from './line/stepLine';
import { stepNight } from './night/haunting';
import { settle } from './space/body';
import type { Input, Kit, World } from './world';

/** Advances the world by one STEP, in place. The same world, input and kit always give the same result. */
export function step(world: World, input: Input, kit: Kit): void {
  const steering = input.steer.x !== 0 || input.steer.z !== 0;
  const presses: Presses = {
    down: input.button,
    side: input.side,
    pressed: input.button && !world.buttonWasDown,
    steering,
    steered: steering && !world.wasSteering,
  };
  beginStep(world);
  if (input.command) applyCommand(world, input.command, kit);
  followWisp(world);
  travel(world, input.steer);
  stepMantle(world);
  // From the top, steering or the button takes her down, so the player is never left wondering how.
  if (presses.pressed || presses.steered) climbDown(world);
  if (input.skipsClimb) skipClimb(world);
  stepClimb(world);
  stepLine(world, presses, kit);
  world.encounter?.step(world);
  swimShoal(world);
  restock(world, kit);
  stepNight(world, kit);
  if (world.herd) stepHerd(world.herd, world.angler);
  world.buttonWasDown = input.button;
  world.wasSteering = steering;
}

function beginStep(world: World): void {
  world.events.length = 0;
  world.time += STEP;
  world.line.time += STEP;
  for (const body of [world.angler, world.skiff]) settle(body);
  settleUnderWater(world.lure);
  for (const fish of world.shoal) settleUnderWater(fish);
  if (world.encounter) settleUnderWater(world.encounter.fish);
}

function settleUnderWater(body: Submerged): void {
  settle(body);
  body.wasDepth = body.depth;
}
