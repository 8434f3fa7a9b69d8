import { create } from 'zustand';
import { shallow } from 'zustand/shallow';
import type { Move } from '@/catalogue/types';
import { contextOf, type ContextAction } from '@/game/context';
import { cueOf, type Answer } from '@/game/moves';
import { depthLabelOf, type DepthLabel } from '@/game/outing';
import type { Angler, Catch, LossCause, Mistake, Outing, Phase, Specimen, World } from '@/game/world';
import { game } from './game';

/** What the HUD shows that changes only now and then. It reads the meters from the world, frame by frame. */
export interface Hud extends Outing {
  phase: Phase;
  tier: number;
  depthLabel: DepthLabel;
  stance: Angler['stance'];
  atDropOff: boolean;
  /** How it stands with "Follow the Wisp". */
  following: 'going' | 'arrived' | null;
  aiming: boolean;
  fishComing: boolean;
  context: ContextAction | null;
  hooked: Specimen | null;
  /** The move that is being told or made, and its answer. Both are null while the fish rests. */
  move: Move | null;
  cue: Answer | null;
  /** True during the tell, before the move begins. */
  telling: boolean;
  reeling: boolean;
  spared: Mistake | null;
  landed: Catch | null;
  /** Stays set until the next landing. */
  lastLoss: LossCause | null;
}

function read(world: World, hud: Hud): Hud {
  const { angler, fight, lure, outing, water } = world;
  Object.assign(hud, outing);
  hud.phase = world.phase;
  hud.tier = water.tier;
  hud.depthLabel = depthLabelOf(outing, water.tier);
  hud.stance = angler.stance;
  hud.atDropOff = angler.atDropOff;
  hud.following = angler.pursuit && (angler.pursuit.arrived ? 'arrived' : 'going');
  hud.aiming = lure.windUp !== null;
  hud.fishComing = lure.suitor !== null;
  hud.context = contextOf(world);
  hud.hooked = fight && fight.fish;
  hud.cue = fight && cueOf(fight);
  hud.move = fight && hud.cue && fight.move;
  hud.telling = fight?.beat === 'tell';
  hud.reeling = fight?.reeling ?? false;
  hud.spared = fight && fight.spared;
  hud.landed = world.landed;
  hud.lastLoss = world.lastLoss;
  return hud;
}

const latest = read(game.world, {} as Hud);

export const useHud = create<Hud>(() => ({ ...latest }));

/** React renders only on the frames in which something here has changed. */
export function publishHud(): void {
  if (!shallow(read(game.world, latest), useHud.getState())) useHud.setState({ ...latest });
}
