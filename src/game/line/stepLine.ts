import { hasHandsFull } from '../angler/types';
import { STEP } from '../clock';
import { setHook, stepFight } from '../fight/fight';
import { CATCH_GUARD_SECONDS } from '../fight/landing';
import { lose } from '../fight/loss';
import { isInCutscene, type Kit, type World } from '../world';
import { awaitBite, biteSeconds } from './bite';
import { aim, cast, fly, retrieve } from './cast';
import { setLine, stow } from './state';
import type { Line } from './types';

const LOSS_SECONDS = 4;
const ASSISTED_STRIKE_SECONDS = 0.4;

/** The button and the direction in one step. `pressed` and `steered` are true only in the step in which each begins. */
export interface Presses {
  down: boolean;
  pressed: boolean;
  steering: boolean;
  steered: boolean;
}

/** A reel that is still held never skips a result, and a steer that is still held never skips a catch. */
function isMovingOn({ state, time }: Line, { pressed, steering, steered }: Presses): boolean {
  if (state === 'landed') return (pressed || steered) && time >= CATCH_GUARD_SECONDS;
  return state === 'lost' && (pressed || steering || time >= LOSS_SECONDS);
}

/** stowed → aiming → flying → sinking → biting → fighting → landed | lost → stowed, all by one button. */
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
      return pressed ? retrieve(world) : fly(world, line);
    case 'sinking':
      return pressed ? retrieve(world) : awaitBite(world, line);
    case 'biting':
      if (pressed || (kit.assist && line.time >= ASSISTED_STRIKE_SECONDS))
        return setHook(world, kit, line.suitor);
      if (line.time > biteSeconds(world, kit)) lose(world, 'lateStrike');
      return;
    case 'fighting':
      return stepFight(world, kit, line.fight, down);
  }
}
