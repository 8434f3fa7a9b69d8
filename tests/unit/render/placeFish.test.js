import { Object3D, Vector3 } from 'three';
import { expect, it } from 'vitest';
import { speciesOf } from '@/catalogue/species';
import { rollSpecimen } from '@/game/specimen';
import { placeFish } from '@/render/fishing/placeFish';
import { surfaceHeight } from '@/waters/waves';
import { reader, startGame } from '../game/play.js';

/** How far under the surface a point of a fish is drawn. The point is in its own lengths, up and aft of its middle. */
function depthOf(world, fish, { up = 0, aft = 0, givingWay = 0 } = {}) {
  const body = new Object3D();
  placeFish(body, fish, { world, blend: 1, time: 0 }, 1, givingWay);
  const point = new Vector3(0, up, aft).multiplyScalar(body.length).applyQuaternion(body.quaternion);
  return surfaceHeight(world.water, fish.x, fish.z, 0) - point.add(body.position).y;
}

it('a tuna dives with its tail in the water', () => {
  const game = startGame({ tier: 6 });
  const { world } = game;
  const fight = game.hook('yellowfin-tuna');
  const play = reader();
  const tails = [];
  game.fight(() => {
    if (fight.beat === 'move' && fight.move === 'dive') tails.push(depthOf(world, fight.fish, { aft: 0.5 }));
    return play(world);
  });
  expect(tails.length).toBeGreaterThan(30);
  expect(Math.min(...tails)).toBeGreaterThan(-0.01);
});

it('a sunfish swims with its back under the surface', () => {
  const { world } = startGame({ tier: 6 });
  const sunfish = rollSpecimen(speciesOf('ocean-sunfish'), false, world.random);
  const fish = Object.assign(world.shoal[0], sunfish, { depth: 0.15, wasDepth: 0.15 });
  expect(depthOf(world, fish, { up: 0.38 })).toBeGreaterThan(0);
});

it('the others give way to a fight by sinking, but not into the bed', () => {
  const [shallows, ocean] = [1, 6].map((tier) => startGame({ tier }).world);
  for (const fish of ocean.shoal)
    expect(depthOf(ocean, fish, { givingWay: 1 }) - depthOf(ocean, fish)).toBeGreaterThan(1);
  for (const fish of shallows.shoal) {
    const lowest = Math.max(shallows.water.depthAt(fish.x, fish.z), depthOf(shallows, fish));
    expect(depthOf(shallows, fish, { givingWay: 1 })).toBeLessThanOrEqual(lowest);
  }
});
