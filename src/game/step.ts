import { settle } from './body';
import { aim, awaitBite, awaitStrike, cast } from './cast';
import { obey } from './commands';
import { setHook, stepFight } from './fight';
import { CATCH_MOMENT_SECONDS } from './landing';
import { reelIn } from './loss';
import { stepMantle } from './mantle';
import { swimShoal } from './shoal';
import { restock } from './stock';
import { travel } from './travel';
import { pursue } from './wisp';
import { STEP, type Input, type Kit, type World } from './world';

const LOSS_SECONDS = 4;
const ASSISTED_STRIKE_SECONDS = 0.4;

/** Advances the world by one STEP, in place. The same world, input and kit always give the same result. */
export function step(world: World, input: Input, kit: Kit): void {
  beginStep(world);
  if (input.command) obey(world, input.command, kit);
  pursue(world);
  travel(world, input.steer);
  stepMantle(world);
  fish(world, input, kit);
  swimShoal(world);
  restock(world, kit);
  world.buttonWasDown = input.button;
  world.wasSteering = isSteering(input);
}

function beginStep(world: World): void {
  world.events.length = 0;
  world.time += STEP;
  world.phaseTime += STEP;
  settle(world.angler);
  settle(world.skiff);
  settle(world.lure);
  for (const each of world.shoal) {
    settle(each);
    each.wasDepth = each.depth;
  }
}

/** idle → casting → bite → fighting → landed | lost → idle, all by one button. */
function fish(world: World, input: Input, kit: Kit): void {
  const { lure, fight } = world;
  const pressed = input.button && !world.buttonWasDown;
  const strikes = pressed || (kit.assist && world.phaseTime >= ASSISTED_STRIKE_SECONDS);
  if (isMovingOn(world, input, pressed)) reelIn(world, 'idle');

  if (world.phase === 'idle') windUp(world, kit, input.button, pressed);
  else if (world.phase === 'casting' && pressed) reelIn(world, 'idle');
  else if (world.phase === 'casting') awaitBite(world);
  else if (world.phase === 'bite' && strikes && lure.suitor) setHook(world, kit, lure.suitor);
  else if (world.phase === 'bite') awaitStrike(world, kit);
  else if (fight) stepFight(world, kit, fight, input.button);
}

const isSteering = ({ steer }: Input): boolean => steer.x !== 0 || steer.z !== 0;

/** A reel that is still held never skips a result, and a steer that is still held never skips a catch. */
function isMovingOn({ phase, phaseTime, wasSteering }: World, input: Input, pressed: boolean): boolean {
  const steering = isSteering(input);
  if (phase === 'landed') return (pressed || (steering && !wasSteering)) && phaseTime >= CATCH_MOMENT_SECONDS;
  return phase === 'lost' && (pressed || steering || phaseTime >= LOSS_SECONDS);
}

function windUp(world: World, kit: Kit, down: boolean, pressed: boolean): void {
  const { lure, angler } = world;
  if (pressed && angler.stance !== 'mantling') lure.windUp = 0;
  else if (lure.windUp !== null && down) lure.windUp += STEP;
  else if (lure.windUp !== null) return cast(world, kit);
  aim(world, kit);
}
