import { ROD_BY_ID } from '@/catalogue/rods';
import { speciesOf } from '@/catalogue/species';
import { STEP } from '@/game/clock';
import { createWorld } from '@/game/createWorld';
import { isMakingForCover } from '@/game/fight/cover';
import { cueOf } from '@/game/fight/moves';
import { limitOf } from '@/game/fight/tension';
import { rollSpecimen } from '@/game/fish/specimen';
import { returnToStation } from '@/game/fish/stations';
import { createFish } from '@/game/fish/stock';
import { placeOnPlane, planeThrough } from '@/game/line/plane';
import { catchOf, fightOf, phaseOf } from '@/game/line/state';
import { pointFrom } from '@/game/space/body';
import { step } from '@/game/step';

/** The rod and level that a player would have on reaching each tier. */
const RODS_BY_TIER = [
  ['reedcutter', 1],
  ['reedcutter', 3],
  ['rivermark', 1],
  ['rivermark', 3],
  ['moonthread', 1],
  ['ironwake', 2],
  ['stillwater', 3],
  ['moonthread', 4],
];

export function kitFor(tier, changes = {}) {
  const [id, level] = RODS_BY_TIER[tier - 1];
  return {
    rod: ROD_BY_ID[id].levels[level - 1],
    caughtSpecies: new Set(),
    catches: 0,
    altars: new Set(),
    ...changes,
  };
}

const inputOf = ({ x = 0, z = 0, side = 0, button = false, command = null, skipsClimb } = {}) => ({
  steer: { x, z },
  side,
  button,
  command,
  skipsClimb,
});

/** A world, and ways to play it through its real inputs. */
export function startGame({ tier = 1, seed = 1, kit = kitFor(tier) } = {}) {
  const world = createWorld(tier, seed, kit);
  const events = [];
  const game = {
    world,
    kit,
    events,
    step(input) {
      step(world, inputOf(input), kit);
      events.push(...world.events);
    },
    /** Steps until `done`, or for `seconds`. `input` may be a function of the world. Returns the seconds played. */
    play(seconds, input = {}, done = () => false) {
      let steps = 0;
      for (; steps * STEP < seconds && !done(); steps++)
        game.step(typeof input === 'function' ? input(world) : input);
      return steps * STEP;
    },
    tap() {
      game.step({ button: true });
      game.step();
    },
    command: (kind) => game.step({ command: { kind } }),
    /** Leaves one fish in the shoal, `along` metres to the screen's right of where a tap will fall. */
    alone(id, { along = 0, depth = 2, ...changes } = {}) {
      const fish = createFish(world, rollSpecimen(speciesOf(id), false, world.random));
      const spot = placeOnPlane(
        planeThrough(world.angler, world.lure, world.water),
        along,
        0,
        world.water,
        {},
      );
      Object.assign(fish, { station: { ...spot, depth }, picky: false, nips: 0, stay: 600 }, changes);
      returnToStation(fish);
      fish.presence = 1;
      world.shoal.splice(0, Infinity, fish);
      return fish;
    },
    /** Puts one chosen fish at the surface where a tap will fall, whatever its kind, and casts until it bites. */
    getBite(id, cursed = false) {
      if (world.shoal.length === 0) return null;
      const [fish] = world.shoal;
      if (id) Object.assign(fish, rollSpecimen(speciesOf(id), cursed, world.random));
      const spot = pointFrom(world.angler, world.angler.heading, 4.2, { depth: 0.3 });
      Object.assign(fish, { station: spot, range: [0, 99], picky: false, nips: 0, wary: 0, stay: 60 });
      game.tap();
      game.play(1, {}, () => world.line.time > 0.5);
      Object.assign(fish, spot, { presence: 1 });
      game.play(10, {}, () => phaseOf(world) !== 'casting');
      return fish;
    },
    hook(id, cursed) {
      game.getBite(id, cursed);
      game.step({ button: true });
      return fightOf(world);
    },
    /** Hooks a fish that knows one move and hardly tires. */
    hookEndless(move, id, cursed) {
      const fight = game.hook(id, cursed);
      fight.pattern = { ...fight.pattern, moves: [move], chains: 0 };
      fight.power.seconds = 1000;
      // It has neither an opening move nor a last run.
      Object.assign(fight, { moves: 2, lastRun: null });
      return fight;
    },
    fight: (player) => game.play(180, player, () => phaseOf(world) !== 'fighting'),
    land(id, cursed) {
      game.hook(id, cursed);
      game.fight(reader());
      return catchOf(world);
    },
  };
  return game;
}

/** Obeys the cue and watches the tension, a quarter of a second late. With `leans`, it also turns a fish from cover. */
export function reader(delay = 0.25, leans = true) {
  const decisions = Array(Math.round(delay / STEP)).fill({ button: true });
  let pumping = true;
  return (world) => {
    const fight = fightOf(world);
    const share = fight.tension / limitOf(fight);
    if (share > 0.55) pumping = false;
    if (share < 0.4) pumping = true;
    decisions.push({
      button: cueOf(fight) ? cueOf(fight) === 'hold' : pumping,
      side: leans && share < 0.85 && isMakingForCover(fight) ? -fight.heading : 0,
    });
    return decisions.shift();
  };
}

/** Plays well, except that it gives one move the wrong answer. */
export function fumbler(move) {
  const able = reader(0, false);
  return (world) => {
    const { button } = able(world);
    return { button: fightOf(world).beat === 'move' && fightOf(world).move === move ? !button : button };
  };
}
