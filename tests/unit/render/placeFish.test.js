import { Object3D, PerspectiveCamera, Vector3 } from 'three';
import { expect, it, onTestFinished, vi } from 'vitest';
import { speciesOf } from '@/catalogue/species';
import { rollSpecimen } from '@/game/fish/specimen';
import { stow } from '@/game/line/state';
import { LakeView } from '@/play/view/LakeView';
import { FishCrowd } from '@/render/actors/fish/FishCrowd';
import { placeFish } from '@/render/stages/fishing/placeFish';
import { Shoal } from '@/render/stages/fishing/Shoal';
import { QUALITY } from '@/render/core/quality';
import { surfaceHeight } from '@/waters/waves';
import { kitFor, reader, startGame } from '../game/play.js';

/** How far under the surface a point of a fish is drawn. The point is in its own lengths, up and aft of its middle. */
function depthOf(world, fish, { up = 0, aft = 0, givingWay = 0 } = {}) {
  const body = new Object3D();
  placeFish(body, fish, new LakeView({ world, kit: kitFor(1), blend: 1, time: 0 }), 1, givingWay);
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

it('a hooked sunfish is drawn as deep as its body needs', () => {
  const game = startGame({ tier: 6 });
  const { fish } = game.hook('ocean-sunfish');
  game.play(1, { button: true });
  expect(depthOf(game.world, fish, { up: 0.15 })).toBeGreaterThan(0);
});

it('a fish that gets away does not drop to where the others have sunk', () => {
  // No model is needed, and Node has no Worker to build one.
  vi.stubGlobal(
    'Worker',
    class {
      postMessage() {}
      terminate() {}
    },
  );
  onTestFinished(vi.unstubAllGlobals);
  const added = vi.spyOn(FishCrowd.prototype, 'add');
  const game = startGame({ tier: 6 });
  const { world } = game;
  const { fish } = game.hook('yellowfin-tuna');
  const shoal = new Shoal(QUALITY.low);
  const index = world.shoal.indexOf(fish);
  function heightAfter(seconds) {
    shoal.update(
      new LakeView({ world, kit: game.kit, blend: 1, time: 0 }),
      seconds,
      0,
      new PerspectiveCamera(),
      720,
    );
    return added.mock.results[index].value.position.y;
  }
  const hooked = heightAfter(3);
  stow(world);
  expect(hooked - heightAfter(1 / 60)).toBeLessThan(0.6);
});
