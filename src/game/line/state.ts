import type { Catch, Fight } from '../fight/types';
import type { Fish } from '../fish/types';
import type { World } from '../world';
import type { Descent, Line, Phase } from './types';

const PHASES: Record<Line['state'], Phase> = {
  stowed: 'idle',
  aiming: 'idle',
  flying: 'casting',
  sinking: 'casting',
  biting: 'bite',
  fighting: 'fighting',
  landed: 'landed',
  lost: 'lost',
};

export const phaseOf = ({ line }: World): Phase => PHASES[line.state];

/** Set while the lure is in the water with nothing hooked. */
export const descentOf = ({ line }: World): Descent | null => ('descent' in line ? line.descent : null);

/** The fish that is attending to the lure, or biting. */
export const suitorOf = (world: World): Fish | null => descentOf(world)?.attention?.fish ?? null;

export const fightOf = ({ line }: World): Fight | null => (line.state === 'fighting' ? line.fight : null);

export const catchOf = ({ line }: World): Catch | null => (line.state === 'landed' ? line.fish : null);

/** Nothing is in the water or in her hands, though she may be aiming. */
export const isLineIn = ({ line }: World): boolean =>
  line.state === 'stowed' || line.state === 'aiming' || line.state === 'lost';

/** From the bite to the end of the fight, a moment's inattention loses the fish. */
export const hasFishOn = ({ line }: World): boolean => line.state === 'biting' || line.state === 'fighting';

/** The anchor is down only during a fight, so any change of state raises it. */
export function setLine(world: World, line: Line): void {
  world.line = line;
  world.skiff.anchored = false;
}

export const stow = (world: World): void => setLine(world, { state: 'stowed', time: 0 });
