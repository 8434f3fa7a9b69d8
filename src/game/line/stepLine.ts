import { lerp } from '@/maths/scalar';
import { hasHandsFull } from '../angler/types';
import { STEP } from '../clock';
import { turnBack } from '../fight/facing';
import { setHook, stepFight } from '../fight/fight';
import { CATCH_GUARD_SECONDS } from '../fight/landing';
import { lose } from '../fight/loss';
import { makeOff } from '../fish/swimming';
import { distance } from '../space/body';
import { isInCutscene, type Kit, type World } from '../world';
import { assistedHands } from './assist';
import { aim, cast, fly } from './cast';
import { isWoundHome, workLure, type Hands } from './descent';
import { setLine, stow } from './state';
import { biteSeconds, tempt } from './tempting';
import type { Descent, Line, LineIn } from './types';

const LOSS_SECONDS = 4;
/** A direction that is still held from the descent does not row her off until the lure is up. */
const LOSS_STEER_SECONDS = 1.2;
const ASSISTED_STRIKE_SECONDS = 0.4;
/** A lure that has lain this long with no fish, or with one that cannot get to it, is brought in. */
const NO_BITE_SECONDS = 9;
/** The lure hangs for this long where the shadow took its fish. */
const TAKEN_SECONDS = 2;
/** Scene metres a second at which an empty lure comes home. */
const HOMING_SPEED = 22;

/** The button and the direction in one step. `pressed` and `steered` are true only in the step in which each begins. */
export interface Presses extends Hands {
  pressed: boolean;
  steering: boolean;
  steered: boolean;
}

/** A reel or a direction that is still held never skips a result. */
function isMovingOn(line: Line, { pressed, steering, steered }: Presses): boolean {
  const { state, time } = line;
  if (state === 'landed') return (pressed || steered) && time >= CATCH_GUARD_SECONDS;
  if (line.state !== 'lost') return false;
  // The player was pumping hard, and one more press must not sweep away what happened.
  if (line.cause === 'taken' && time < CATCH_GUARD_SECONDS) return false;
  // After a fight, a fresh direction is a lean that came too late.
  const wasFought = line.cause !== 'noBite' && line.cause !== 'lateStrike';
  return pressed || (steered && !wasFought) || time >= (steering ? LOSS_STEER_SECONDS : LOSS_SECONDS);
}

function sink(world: World, kit: Kit, descent: Descent, presses: Presses): void {
  // The assist can be turned off in the middle of a cast.
  if (!kit.assist) descent.wanted = null;
  tempt(world, descent, presses.pressed && !kit.assist);
  if (world.line.state !== 'sinking') return;
  workLure(world, kit, descent, kit.assist ? assistedHands(world, descent) : presses);
  const isHome = isWoundHome(world, descent) && !descent.wanted;
  const waited = Math.max(descent.lain, descent.attention?.balked ?? 0);
  if (isHome || waited > NO_BITE_SECONDS) lose(world, 'noBite');
}

/** A button that is already down strikes too, so a chased fish hooks itself. */
function awaitStrike(
  world: World,
  kit: Kit,
  { time, descent, suitor }: LineIn<'biting'>,
  { down, side }: Hands,
): void {
  const strikes = kit.assist ? down || time >= ASSISTED_STRIKE_SECONDS : down || descent.winding;
  if (strikes) setHook(world, kit, suitor, side);
  else if (time > biteSeconds(world, kit)) lose(world, 'lateStrike');
}

/** An empty lure comes up where it went in. */
function bringHome({ lure, plane }: World, time: number): void {
  if (lure.depth === 0 || time < 0) return;
  const metres = HOMING_SPEED * Math.min(time * 2, 1) * STEP;
  const share = Math.min(metres / Math.hypot(distance(lure, plane), lure.depth), 1);
  lure.x = lerp(lure.x, plane.x, share);
  lure.z = lerp(lure.z, plane.z, share);
  lure.depth *= 1 - share;
}

/** stowed → aiming → flying → sinking → biting → fighting → landed | lost → stowed, by one button and a direction. */
export function stepLine(world: World, presses: Presses, kit: Kit): void {
  if (isMovingOn(world.line, presses)) stow(world);
  const { line } = world;
  const { down, pressed } = presses;
  switch (line.state) {
    case 'stowed':
      if (pressed && !hasHandsFull(world.angler) && !isInCutscene(world))
        setLine(world, { state: 'aiming', time: line.time, heldSeconds: 0 });
      return aim(world, kit);
    case 'aiming':
      if (!down) return cast(world, kit);
      line.heldSeconds += STEP;
      return aim(world, kit);
    case 'flying':
      return fly(world, kit, line);
    case 'sinking':
      return sink(world, kit, line.descent, presses);
    case 'biting':
      return awaitStrike(world, kit, line, presses);
    case 'fighting':
      return stepFight(world, kit, line.fight, presses);
    case 'landed':
      return turnBack(world);
    case 'lost':
      if (line.escaping) turnBack(world);
      bringHome(world, line.time - (line.cause === 'taken' ? TAKEN_SECONDS : 0));
      if (line.escaping) makeOff(world, line.escaping);
  }
}
