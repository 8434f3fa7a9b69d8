import { clamp, lerp } from '@/maths/scalar';
import { hasKnife } from '../altars/carvings';
import { STEP } from '../clock';
import type { Fish } from '../fish/types';
import { alongOf } from '../line/plane';
import { setLine } from '../line/state';
import { distance } from '../space/body';
import type { Kit, World } from '../world';
import { handlingOf } from './handling';
import { land } from './landing';
import { lose } from './loss';
import { FULL, stepMeters } from './meters';
import { advanceBeat, beginRest, cueOf, MOVES, patternOf } from './moves';
import { stepTether } from './tether';
import type { Fight, Mistake } from './types';

const STAMINA = { normal: 78, cursed: 115, most: 138 };
const SIZE = { smallest: 0.88, largest: 1.12 };
const BULK = { perTenfold: 0.08, least: 0.92, most: 1.22 };
const STRIKE_TENSION = 20;
const ASSIST = { easeAt: 70, reelAt: 40 };
const NEGLECT_SECONDS = 10;
/** The early waters let a first mistake pass, and leave the meters here. */
const MERCY = { toTier: 2, tension: 60, hookHold: 45, cover: 55 };

/** Size within its species counts, and so, a little, does sheer weight. */
function staminaOf({ cursed, size, weightKg }: Fish): number {
  const bulk = clamp(1 + BULK.perTenfold * Math.log10(weightKg), BULK.least, BULK.most);
  const scaled = STAMINA[cursed ? 'cursed' : 'normal'] * lerp(SIZE.smallest, SIZE.largest, size) * bulk;
  return Math.round(Math.min(scaled, STAMINA.most));
}

export function setHook(world: World, kit: Kit, fish: Fish): void {
  const fight: Fight = {
    fish,
    pattern: patternOf(fish.species, world.water.tier),
    handling: handlingOf(world.angler, fish),
    tier: world.water.tier,
    forgiving: world.water.tier <= MERCY.toTier,
    tireless: false,
    rod: kit.rod,
    stamina: staminaOf(fish),
    fullStamina: staminaOf(fish),
    tension: STRIKE_TENSION,
    hookHold: FULL,
    cover: 0,
    beat: 'rest',
    move: fish.species.moves[0],
    undealt: [],
    beatTime: 0,
    beatLength: 0,
    side: world.random.chance(0.5) ? 1 : -1,
    lineM: distance(world.angler, fish),
    struckM: distance(world.angler, fish),
    struckDepth: fish.depth,
    leaps: false,
    reeling: true,
    unreeled: 0,
    fumbled: 0,
    spared: null,
    assisted: false,
  };
  // The lure may have been swum past the angler, and the camera must stay on the side where it is.
  world.plane.side = alongOf(world.plane, fish) > alongOf(world.plane, world.angler) ? 1 : -1;
  if (world.encounter) world.encounter.beginFight(world, fight);
  else beginRest(world, fight);
  world.events.push({ kind: 'hooked', x: fish.x, z: fish.z });
  setLine(world, { state: 'fighting', time: 0, fight });
}

function mistakeOf({ tension, hookHold, cover, beat, move }: Fight): Mistake | null {
  if (tension === FULL) return beat === 'move' && move === 'run' ? 'heldRun' : 'overwound';
  return hookHold === 0 || cover === FULL ? MOVES[move].mistake : null;
}

function spare(world: World, fight: Fight, mistake: Mistake): void {
  fight.spared = mistake;
  world.events.push({ kind: 'spared' });
  fight.tension = Math.min(fight.tension, MERCY.tension);
  fight.hookHold = Math.max(fight.hookHold, MERCY.hookHold);
  fight.cover = Math.min(fight.cover, MERCY.cover);
  beginRest(world, fight);
}

/** The assist answers each cue, and pumps in between. */
function assistReels(fight: Fight): boolean {
  const cue = cueOf(fight);
  return cue ? cue === 'hold' : fight.tension < (fight.reeling ? ASSIST.easeAt : ASSIST.reelAt);
}

export const canCut = ({ line }: World, kit: Kit): boolean => line.state === 'fighting' && hasKnife(kit);

/** The Ghost Knife. */
export function cutLine(world: World, kit: Kit): void {
  if (canCut(world, kit) && !world.encounter?.takesCut(world)) lose(world, 'cut');
}

export function stepFight(world: World, kit: Kit, fight: Fight, button: boolean): void {
  advanceBeat(world, fight);
  if (kit.assist) fight.assisted = true;
  fight.reeling = kit.assist ? assistReels(fight) : button;
  fight.unreeled = fight.reeling || kit.assist ? 0 : fight.unreeled + STEP;
  stepMeters(world, fight);
  stepTether(world, fight);

  const mistake = kit.assist ? null : mistakeOf(fight);
  if (fight.stamina === 0 && world.encounter?.outlasts(world, fight)) return;
  if (fight.stamina === 0) land(world, kit, fight);
  else if (mistake && fight.forgiving && !fight.spared) spare(world, fight, mistake);
  else if (mistake) lose(world, mistake);
  else if (fight.unreeled >= NEGLECT_SECONDS) lose(world, 'neglected');
}
