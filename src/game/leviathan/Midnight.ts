import type { Point } from '@/waters/types';
import { STEP } from '../clock';
import type { Fight, Mistake, Side } from '../fight/types';
import type { Fish } from '../fish/types';
import { catchOf, fightOf, stow } from '../line/state';
import { distance } from '../space/body';
import type { Encounter, World } from '../world';
import { payingOutOf, stepBout } from './bout';
import { steerGuardian } from './guardians';
import { advanceActs, beginGuardianFight, beginSounding, resume, ROUNDS } from './rounds';
import { enterStage, STAGE_SECONDS } from './stages';
import { LEVIATHAN, swimLeviathan } from './swimming';
import type { Bout, MidnightStage, MidnightState } from './types';

const CUTSCENES: readonly MidnightStage[] = ['shadow', 'rising', 'landed', 'leaving'];

/** The encounter with the Leviathan. */
export class Midnight implements Encounter, MidnightState {
  stage: MidnightStage = 'shadow';
  time = 0;
  round = 1;
  owesSounding = false;
  bout: Bout | null = null;
  readonly guardians: Fish[] = [];
  /** The contest is the fight, so the bite is as patient as in the first water. */
  readonly biteTier = 1;

  constructor(readonly fish: Fish) {}

  get isCutscene(): boolean {
    return CUTSCENES.includes(this.stage);
  }

  get floatsLure(): boolean {
    return this.stage !== 'guardians';
  }

  get shortestCast(): number {
    return this.stage === 'waiting' ? LEVIATHAN.standOff : 0;
  }

  suitorFor(lure: Point): Fish {
    if (this.stage !== 'guardians') return this.fish;
    return this.guardians.reduce((one, other) => (distance(other, lure) < distance(one, lure) ? other : one));
  }

  holds(fish: Fish): boolean {
    return this.guardians.includes(fish);
  }

  steer(world: World, fish: Fish): void {
    steerGuardian(world, fish);
  }

  beginFight(world: World, fight: Fight): void {
    if (fight.fish === this.fish) resume(world, this, fight);
    else beginGuardianFight(world, fight);
  }

  moveHooked(world: World, fight: Fight, lean: Side | 0 | null): Mistake | null {
    return this.bout && stepBout(world, fight, this.bout, lean ?? this.bout.wanted);
  }

  /** Spent, with a round still to come, the Leviathan sounds. */
  outlasts(world: World, fight: Fight): boolean {
    const sounds = fight.fish === this.fish && this.round < ROUNDS.length;
    if (sounds) beginSounding(world, this, fight);
    return sounds;
  }

  /** The Knife, used while it sounds, keeps the rounds that have been won. */
  takesCut(world: World): boolean {
    if (this.stage !== 'sounding') return false;
    stow(world);
    this.owesSounding = false;
    enterStage(world, this, 'guardians');
    return true;
  }

  noteLanding(world: World, fish: Fish): void {
    if (fish === this.fish) return enterStage(world, this, 'landed');
    this.guardians.splice(this.guardians.indexOf(fish), 1);
    if (this.guardians.length === 0) enterStage(world, this, 'waiting');
  }

  step(world: World): void {
    this.advanceStage(world);
    swimLeviathan(world, this);
    const fight = fightOf(world);
    if (fight && this.bout) fight.payingOut = payingOutOf(fight, this.bout);
  }

  private advanceStage(world: World): void {
    const { stage } = this;
    const fight = fightOf(world);
    const time = (this.time += STEP);
    if (stage === 'shadow' && time >= STAGE_SECONDS.shadow) enterStage(world, this, 'rising');
    if (stage === 'rising' && time >= STAGE_SECONDS.rising) enterStage(world, this, 'waiting');
    if (fight) advanceActs(world, this, fight);
    if (stage === 'landed' && !catchOf(world)) enterStage(world, this, 'leaving');
    if (stage === 'leaving' && time >= STAGE_SECONDS.leaving) world.encounter = null;
    if ((stage === 'hooked' || stage === 'sounding') && !fight) enterStage(world, this, 'waiting');
  }
}

export const midnightOf = ({ encounter }: World): Midnight | null =>
  encounter instanceof Midnight ? encounter : null;

/** Set while the Leviathan is on the line. */
export const boutOf = (world: World): Bout | null => midnightOf(world)?.bout ?? null;
