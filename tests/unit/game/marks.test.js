import { describe, expect, test } from 'vitest';
import { SPECIES, speciesInTier, speciesOf } from '@/catalogue/species';
import { TIERS } from '@/catalogue/tiers';
import { wispTarget } from '@/game/angler/following';
import { STEP } from '@/game/clock';
import { earnsCleanMark } from '@/game/fight/landing';
import { drawForMark, hasMarks, MARKS, marksOffered } from '@/game/fish/marks';
import { isTrophy, rollSpecimen, rollTrophy } from '@/game/fish/specimen';
import { holdingOf, restock, summon } from '@/game/fish/stock';
import { cursedShare } from '@/game/night/outing';
import { depthsOf } from '@/pages/fieldGuide/place';
import { LakeView } from '@/play/view/LakeView';
import { trueDepthOf } from '@/waters/column';
import { longGameFaults } from '../../../scripts/balance/bounds';
import { playLongGame } from '../../../scripts/balance/longGame';
import FINISHED from '../../fixtures/saves/finished-0.1.0.json';
import { kitFor, startGame } from './play';

const TENCH = speciesOf('tench');

/** She has every species, and lacks only these marks. */
const lacking = (marks, tier = 1, changes = {}) =>
  kitFor(tier, {
    catches: 200,
    caughtSpecies: new Set(SPECIES.map(({ id }) => id)),
    soughtMarks: new Map(Object.entries(marks)),
    ...changes,
  });
const sent = ({ holdings }) =>
  holdings.flatMap(({ lie, fish }) =>
    fish.filter(({ lingers }) => lingers).map((each) => ({ lie, fish: each })),
  );

function clearOf({ holdings }, species) {
  for (const { fish } of holdings)
    fish.splice(0, Infinity, ...fish.filter((each) => each.species !== species));
}

describe('the rule against grind, in a complete water', () => {
  test('can send a fish for every mark of every real species', () => {
    for (const { number } of TIERS) {
      const { world } = startGame({ tier: number });
      for (const species of speciesInTier(number).filter(hasMarks))
        for (const mark of MARKS) {
          const kit = { soughtMarks: new Map([[species.id, [mark]]]) };
          for (let draw = 0; draw < 20; draw++)
            expect(marksOffered(kit, drawForMark(world, kit))).toEqual([mark]);
        }
    }
  });

  test('sends a cursed fish to its home for an angler who is sane, and it waits there', () => {
    const { world, play, step } = startGame({ kit: lacking({ tench: ['cursed'] }) });
    play(89);
    expect([sent(world), cursedShare(world.outing, 1)]).toEqual([[], 0]);
    play(2);
    const [{ lie, fish }] = sent(world);
    expect(fish).toMatchObject({ species: TENCH, cursed: true });
    expect(TENCH.lies).toContain(lie.id);
    world.stock.repeats = 5;
    step();
    play(100);
    expect(sent(world)).toEqual([{ lie, fish }]);
  });

  test('counts as a repeat only a catch that earns no mark', () => {
    const { world, land, command } = startGame({ kit: lacking({ roach: ['cursed'] }) });
    land('roach');
    expect(world.stock.repeats).toBe(1);
    command('keep');
    land('roach', true);
    expect(world.stock.repeats).toBe(0);
  });

  test('keeps a trophy at a far lie for her, but does not let trophies gather there', () => {
    const marks = Object.fromEntries(
      speciesInTier(1)
        .filter(hasMarks)
        .map(({ id }) => [id, ['trophy']]),
    );
    const { world, kit } = startGame({ kit: lacking(marks) });
    const far = world.holdings.slice(1, -1);
    const trophies = () =>
      far.map(({ fish }) => fish.filter((each) => marksOffered(kit, each).length > 0).length);
    for (let seconds = 0; seconds < 600; seconds += STEP) restock(world, kit);
    expect(Math.min(...trophies())).toBeGreaterThan(0);
    expect(Math.max(...trophies())).toBeLessThan(6);
  });

  test('sends nothing once every mark is held', () => {
    const { world, step } = startGame({ kit: lacking({ tench: [] }) });
    world.stock.repeats = 5;
    step();
    expect(sent(world)).toEqual([]);
  });
});

test('the Wisp and the gold mark pass over a fish that could earn nothing, for a trophy', () => {
  const { world, kit } = startGame({ kit: lacking({ tench: ['trophy'] }) });
  const [lilies, reeds] = TENCH.lies.map((id) => world.water.lies.find((lie) => lie.id === id));
  clearOf(world, TENCH);
  summon(world, holdingOf(world, lilies), { ...rollSpecimen(TENCH, false, world.random), lengthCm: 40 });
  const trophy = summon(world, holdingOf(world, reeds), rollTrophy(TENCH, world.random));
  expect(isTrophy(trophy)).toBe(true);
  expect(wispTarget(world, kit)).toEqual({ lie: reeds, fish: trophy });
  expect(new LakeView({ world, kit }).lies.flatMap(({ lie, hasNew }) => (hasNew ? lie : []))).toEqual([
    reeds,
  ]);
});

test('a landing with the assist earns the clean mark, without the bonus', () => {
  const [own, assisted] = [false, true].map((assist) => {
    const game = startGame({ kit: lacking({}, 1, { assist }) });
    const fish = game.getBite('tench');
    fish.size = 0.5;
    game.step({ button: true });
    game.fight(({ line }) => ({ button: line.fight.beat === 'rest' && line.fight.tension < 50 }));
    return game.world.line.fish;
  });
  expect([own, assisted].map(earnsCleanMark)).toEqual([true, true]);
  expect([own.points, assisted.points]).toEqual([37, 34]);
  expect(earnsCleanMark({ clean: false, assisted: false })).toBe(false);
});

test('setting out after a species leads to the home that holds it, and has it sent first', () => {
  const { world, kit, step, play } = startGame();
  const reeds = world.water.lies.find(({ id }) => id === 'reed-edge');
  clearOf(world, TENCH);
  summon(world, holdingOf(world, reeds), rollSpecimen(TENCH, false, world.random));
  step({ command: { kind: 'seek', species: 'tench' } });
  play(60, {}, () => world.angler.pursuit.arrived);
  expect([world.lie, wispTarget(world, kit).fish.species]).toEqual([reeds, TENCH]);
  clearOf(world, TENCH);
  world.stock.repeats = 5;
  step();
  expect(sent(world).map(({ fish }) => fish.species)).toEqual([TENCH]);
});

test.each(TIERS)('the field guide gives the depths at which the fish of the $name lie', ({ number }) => {
  const { holdings, water } = startGame({ tier: number }).world;
  const fish = holdings.flatMap((holding) => (holding.lie ? holding.fish : []));
  // Ground that rises within a lie, or a shoal's scatter, may put one a body's depth outside them.
  const isNear = ({ species, station: { depth } }) => {
    const [top, foot] = depthsOf(species);
    return trueDepthOf(water, depth + 0.6) >= top && trueDepthOf(water, depth - 0.6) <= foot;
  };
  expect(fish.filter(isNear).length / fish.length).toBeGreaterThan(0.95);
});

test("from the finished save of 0.1.0, the bot earns a water's last marks and keeps out of dread", () => {
  const species = Object.fromEntries(
    Object.entries(FINISHED.state.species).map(([id, record]) => [
      id,
      ['tench', 'roach', 'rudd'].includes(id)
        ? record
        : { ...record, cursed: 1, clean: 1, bestLengthCm: speciesOf(id).maxLengthCm },
    ]),
  );
  const played = playLongGame({ ...FINISHED.state, species }, { seed: 1, keepsSane: true, tiers: [1] });
  expect(played.held).toBeLessThan(40);
  expect(longGameFaults(played)).toEqual([]);
  expect(played.leastSanity).toBeGreaterThanOrEqual(35);
});
