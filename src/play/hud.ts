import { create } from 'zustand';
import type { Move } from '@/catalogue/types';
import type { ClimbStage, Touch } from '@/game/altars/types';
import { contextOf, type ContextAction } from '@/game/angler/context';
import type { Angler } from '@/game/angler/types';
import { canCut } from '@/game/fight/fight';
import { cueOf, type Answer } from '@/game/fight/moves';
import type { Catch, Fight, LossCause, Mistake } from '@/game/fight/types';
import type { Specimen } from '@/game/fish/types';
import { bellStateOf, type BellState } from '@/game/leviathan/bell';
import { midnightOf } from '@/game/leviathan/Midnight';
import { STAGE_SECONDS } from '@/game/leviathan/stages';
import type { MidnightStage } from '@/game/leviathan/types';
import { catchOf, fightOf, phaseOf, suitorOf } from '@/game/line/state';
import type { Phase } from '@/game/line/types';
import { depthLabelOf, type DepthLabel, type Outing } from '@/game/night/outing';
import type { Kit, World } from '@/game/world';
import { game } from './game';

/** What the HUD shows that changes only now and then. It reads the meters from the world, frame by frame. */
export interface Hud extends Outing {
  phase: Phase;
  tier: number;
  depthLabel: DepthLabel;
  stance: Angler['stance'];
  climb: ClimbStage | null;
  touch: Touch | null;
  atDropOff: boolean;
  /** How it stands with "Follow the Wisp". */
  following: 'going' | 'arrived' | null;
  boundForAltar: boolean;
  aiming: boolean;
  fishComing: boolean;
  /** She has just pressed before the bite. */
  tooSoon: boolean;
  context: ContextAction | null;
  hooked: Specimen | null;
  /** The move that is being told or made, and its answer. Both are null while the fish rests. */
  move: Move | null;
  cue: Answer | null;
  /** True during the tell, before the move begins. */
  telling: boolean;
  reeling: boolean;
  /** The line is about to snap. */
  strained: boolean;
  spared: Mistake | null;
  landed: Catch | null;
  /** Stays set until the next landing. */
  lastLoss: LossCause | null;
  canCut: boolean;
  bell: BellState | null;
  midnight: MidnightStage | null;
  /** The Leviathan's round that is on or comes next, and 0 outside midnight. */
  round: number;
  guardiansLeft: number;
  /** Whole seconds for which it will go on sounding, and 0 when it is not. */
  soundingLeft: number;
}

/** The tension from which the line is about to snap. */
export const STRAIN = 80;
const TOO_SOON_SECONDS = 4;

/** Holding a dive takes the tension past `STRAIN`, but cannot snap the line. */
export const isStrained = (fight: Fight): boolean => fight.tension >= STRAIN && cueOf(fight) !== 'hold';

function read(world: World, kit: Kit, hud: Hud): Hud {
  const { angler, line, outing, water } = world;
  const fight = fightOf(world);
  const midnight = midnightOf(world);
  Object.assign(hud, outing);
  hud.phase = phaseOf(world);
  hud.tier = water.tier;
  hud.depthLabel = depthLabelOf(outing, water.tier);
  hud.stance = angler.stance;
  hud.climb = angler.climb && angler.climb.stage;
  hud.touch = angler.climb && angler.climb.touch;
  hud.boundForAltar = angler.pursuit?.fish === null;
  hud.atDropOff = angler.atDropOff;
  hud.following = angler.pursuit && (angler.pursuit.arrived ? 'arrived' : 'going');
  hud.aiming = line.state === 'aiming';
  hud.fishComing = suitorOf(world) !== null;
  hud.tooSoon = line.state === 'stowed' && line.retrieved && line.time < TOO_SOON_SECONDS;
  hud.context = contextOf(world);
  hud.hooked = fight && fight.fish;
  hud.cue = fight && cueOf(fight);
  hud.move = fight && hud.cue && fight.move;
  hud.telling = fight?.beat === 'tell';
  hud.reeling = fight?.reeling ?? false;
  hud.strained = fight !== null && isStrained(fight);
  hud.spared = fight && fight.spared;
  hud.landed = catchOf(world);
  hud.lastLoss = world.lastLoss;
  hud.canCut = canCut(world, kit);
  hud.bell = bellStateOf(world, kit);
  hud.midnight = midnight && midnight.stage;
  hud.round = midnight?.round ?? 0;
  hud.guardiansLeft = midnight?.guardians.length ?? 0;
  hud.soundingLeft = midnight?.stage === 'sounding' ? Math.ceil(STAGE_SECONDS.sounding - midnight.time) : 0;
  return hud;
}

const latest = read(game.world, game.kit, {} as Hud);

export const useHud = create<Hud>(() => ({ ...latest }));

const FIELDS = Object.keys(latest) as (keyof Hud)[];

/** Not zustand's `shallow`, which builds two Maps each time that it is asked. */
function isPublished(hud: Hud): boolean {
  const published = useHud.getState();
  for (let i = 0; i < FIELDS.length; i++) if (hud[FIELDS[i]] !== published[FIELDS[i]]) return false;
  return true;
}

/** React renders only on the frames in which something here has changed. */
export function publishHud(): void {
  if (!isPublished(read(game.world, game.kit, latest))) useHud.setState({ ...latest });
}
