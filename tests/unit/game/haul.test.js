import { describe, expect, test } from 'vitest';
import { TIERS } from '@/catalogue/tiers';
import { gapOf } from '@/game/fight/cover';
import { CATCH_GUARD_SECONDS } from '@/game/fight/landing';
import { fightOf, phaseOf } from '@/game/line/state';
import { distance } from '@/game/space/body';
import { Random } from '@/maths/random';
import { bedDepthAt } from '@/waters/column';
import { standAtLie } from '../../../scripts/balance/trial';
import { kitFor, reader, startGame } from './play';

function faultsOf({ water, angler }, { fish, course }) {
  const rules = {
    inRock: water.obstacles.some((rock) => distance(rock, fish) < rock.radius),
    underBed: fish.depth > bedDepthAt(water, fish.x, fish.z) + 0.05,
    pastCover: gapOf(course) < -1e-9,
    throughHer: fish.depth < 0.5 && distance(angler, fish) < 0.7,
    jumpsAbout: Math.hypot(distance(fish, fish.was), fish.depth - fish.wasDepth) > 0.5,
  };
  return Object.keys(rules).filter((name) => rules[name]);
}

test.each(TIERS)(
  'in the $name a hooked fish keeps to the water, and is landed at her side',
  ({ number: tier }) => {
    const faults = new Set();
    let landed = 0;
    for (let seed = 0; seed < 10; seed++) {
      const { world, step, tap, play } = startGame({
        tier,
        seed,
        kit: kitFor(tier, { assist: true, catches: 9 }),
      });
      standAtLie(world, seed, new Random(seed));
      step();
      tap();
      play(45, {}, () => !['casting', 'bite'].includes(phaseOf(world)));
      const fight = fightOf(world);
      if (!fight) continue;
      play(180, {}, () => {
        for (const fault of faultsOf(world, fight)) faults.add(`${fault}, seed ${seed}`);
        return !fightOf(world);
      });
      landed += Number(phaseOf(world) === 'landed');
      if (phaseOf(world) !== 'landed') faults.add(`never landed, seed ${seed}`);
      if (distance(world.angler, fight.fish) > 6.5 || fight.fish.depth > 0.5)
        faults.add(`landed far off, seed ${seed}`);
    }
    expect([...faults]).toEqual([]);
    expect(landed).toBeGreaterThan(7);
  },
);

test.each([1, 4])(
  'in tier %i, led round by a fish, the angler faces her water again for the next cast',
  (tier) => {
    const { world, hook, play, fight } = startGame({ tier });
    const { heading } = world.angler;
    const { course } = hook();
    Object.assign(course, { seeks: 0, along: course.along - 6.5 * course.cover.side });
    play(2.5);
    fight(reader());
    expect(Math.cos(world.angler.heading - heading)).toBeLessThan(0.5);
    play(CATCH_GUARD_SECONDS);
    expect(Math.cos(world.angler.heading - heading)).toBeGreaterThan(0.99);
  },
);

describe('a giant', () => {
  function hookGiant() {
    const game = startGame({ tier: 6 });
    return { ...game, hooked: game.hook('blue-marlin') };
  }

  test('makes one last run for cover, with a long tell, when it is nearly spent', () => {
    const { world, hooked, play } = hookGiant();
    const lastRuns = [];
    play(180, reader(), () => {
      if (hooked.lastRun === 'on' && hooked.beat === 'tell' && hooked.beatTime === 0)
        lastRuns.push({ ...hooked });
      return !fightOf(world);
    });
    expect(lastRuns).toMatchObject([{ move: 'run', heading: hooked.course.cover.side }]);
    expect(lastRuns[0].stamina / hooked.fullStamina).toBeCloseTo(0.15);
    expect(lastRuns[0].beatLength).toBeGreaterThan(1);
    expect(phaseOf(world)).toBe('landed');
  });

  test('tows the skiff, unless the anchor is down', () => {
    const [free, anchored] = [false, true].map((anchor) => {
      const { world, command, play } = hookGiant();
      if (anchor) command('context');
      const start = { ...world.skiff };
      play(12, reader());
      return distance(start, world.skiff);
    });
    expect(free).toBeGreaterThan(3);
    expect(anchored).toBe(0);
  });
});
