import { settle } from './body';
import { aim, awaitBite, awaitStrike, cast, retrieve } from './cast';
import { climbDown, skipClimb, stepClimb } from './climb';
import { obey } from './commands';
import { setHook, stepFight } from './fight';
import { CATCH_GUARD_SECONDS } from './landing';
import { swimLeviathan } from './leviathan';
import { reelIn } from './loss';
import { stepMantle } from './mantle';
import { isAwestruck, stepMidnight } from './midnight';
import { swimShoal } from './shoal';
import { restock } from './stock';
import { travel } from './travel';
import { pursue } from './wisp';
import { hasHandsFull, STEP, type Fish, type Input, type Kit, type World } from './world';

const LOSS_SECONDS = 4;
const ASSISTED_STRIKE_SECONDS = 0.4;

/** Advances the world by one STEP, in place. The same world, input and kit always give the same result. */
export function step(world: World, input: Input, kit: Kit): void {
  beginStep(world);
  if (input.command) obey(world, input.command, kit);
  pursue(world);
  travel(world, input.steer);
  stepMantle(world);
  climb(world, input, kit);
  fish(world, input, kit);
  stepMidnight(world);
  swimLeviathan(world);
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
  world.shoal.forEach(settleFish);
  if (world.midnight) settleFish(world.midnight.leviathan);
}

/** Not `copyPose`, which takes so many kinds of pose that it boxes its numbers. */
function settleFish(each: Fish): void {
  each.was.x = each.x;
  each.was.z = each.z;
  each.was.heading = each.heading;
  each.wasDepth = each.depth;
}

/** From the top, steering or the button takes her down, so she is never left wondering how. */
function climb(world: World, input: Input, kit: Kit): void {
  if ((isSteering(input) && !world.wasSteering) || (input.button && !world.buttonWasDown)) climbDown(world);
  if (kit.skipsClimbs) skipClimb(world);
  stepClimb(world);
}

/** idle → casting → bite → fighting → landed | lost → idle, all by one button. */
function fish(world: World, input: Input, kit: Kit): void {
  const { lure, fight } = world;
  const pressed = input.button && !world.buttonWasDown;
  const strikes = pressed || (kit.assist && world.phaseTime >= ASSISTED_STRIKE_SECONDS);
  if (isMovingOn(world, input, pressed)) reelIn(world, 'idle');

  if (world.phase === 'idle') windUp(world, kit, input.button, pressed);
  else if (world.phase === 'casting' && pressed) retrieve(world);
  else if (world.phase === 'casting') awaitBite(world);
  else if (world.phase === 'bite' && strikes && lure.suitor) setHook(world, kit, lure.suitor);
  else if (world.phase === 'bite') awaitStrike(world, kit);
  else if (fight) stepFight(world, kit, fight, input.button);
}

const isSteering = ({ steer }: Input): boolean => steer.x !== 0 || steer.z !== 0;

/** A reel that is still held never skips a result, and a steer that is still held never skips a catch. */
function isMovingOn({ phase, phaseTime, wasSteering }: World, input: Input, pressed: boolean): boolean {
  const steering = isSteering(input);
  if (phase === 'landed') return (pressed || (steering && !wasSteering)) && phaseTime >= CATCH_GUARD_SECONDS;
  return phase === 'lost' && (pressed || steering || phaseTime >= LOSS_SECONDS);
}

function windUp(world: World, kit: Kit, down: boolean, pressed: boolean): void {
  const { lure, angler } = world;
  if (pressed && !hasHandsFull(angler) && !isAwestruck(world)) lure.windUp = 0;
  else if (lure.windUp !== null && down) lure.windUp += STEP;
  else if (lure.windUp !== null) return cast(world, kit);
  aim(world, kit);
}
