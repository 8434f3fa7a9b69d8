import { Vector2 } from 'three';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { descentOf } from '@/game/line/state';
import { signOf } from '@/play/view/signs';
import { FishCrowd } from '@/render/actors/fish/FishCrowd';
import { buildMesh } from '@/render/actors/fish/mesh/buildMesh';
import { QUALITY } from '@/render/core/quality';
import { Medium } from '@/render/environment/underwater/medium/Medium';
import { DeepShoal } from '@/render/stages/fishing/DeepShoal';
import { toEdge } from '@/render/stages/fishing/fish/FishMarks';
import { Shoal } from '@/render/stages/fishing/Shoal';
import { SurfaceMarkers } from '@/render/stages/fishing/SurfaceMarkers';
import { kitFor, startGame } from '../game/play.js';
import { sideOn, viewOfGame } from './staging.js';

const FRAME = { height: 720, still: false };
let added;

beforeEach(() => {
  // Node has no Worker. This one builds the real mesh at once, and leaves the skin blank.
  vi.stubGlobal(
    'Worker',
    class {
      postMessage({ name, job }) {
        if (!job) return;
        const model = {
          mesh: buildMesh(job.form, job.recipe),
          skin: { color: [], surface: [] },
          beats: 1,
          traits: [],
        };
        this.onmessage({ data: { name, model } });
      }
      terminate() {}
    },
  );
  added = vi.spyOn(FishCrowd.prototype, 'add');
});
afterEach(() => {
  vi.unstubAllGlobals();
  added.mockRestore();
});

const drawnBodies = () => added.mock.results.map(({ value }) => value).filter(({ visible }) => visible);
const deepShoal = () => new DeepShoal(new Medium(QUALITY.low), QUALITY.low);

function draw(shoal, game, metres, seconds = 1 / 60) {
  const view = viewOfGame(game);
  shoal.update(view, sideOn(view, metres), seconds, FRAME, 0);
}

function costOf({ root }) {
  const cost = { calls: 0, triangles: 0 };
  root.traverseVisible(({ geometry }) => {
    if (!geometry) return;
    cost.calls++;
    cost.triangles +=
      (geometry.instanceCount * 6 || Math.min(geometry.drawRange.count, geometry.index.count)) / 3;
  });
  return cost;
}

it.each([1, 3, 5, 8])('the fish of water %i fit the low budget, with a fine model at the lure', (tier) => {
  const game = startGame({ tier });
  const shoal = deepShoal();
  game.play(50);
  shoal.syncFish(viewOfGame(game));
  game.tap();
  game.play(40, {}, () => descentOf(game.world)?.attention);
  draw(shoal, game, 30, 1);
  const { calls, triangles } = costOf(shoal);
  const bodies = drawnBodies();
  expect(bodies.length).toBeGreaterThan(10);
  expect(bodies.filter(({ listed }) => listed.solid.length > 3 * 4000)).toHaveLength(1);
  expect(calls).toBeLessThanOrEqual(7);
  expect(triangles).toBeLessThan(60000);
});

it('a leaping fish has one place and size, above the surface and below it', () => {
  const game = startGame({ tier: 2 });
  const { fish } = game.hook('rainbow-trout');
  game.world.shoal.splice(0, Infinity, fish);
  const pictures = [new Shoal(QUALITY.low), deepShoal()];
  Object.assign(fish, { wasDepth: 0.05, depth: -0.05 });
  for (const picture of pictures) draw(picture, game, 6);
  const [above, below, ...others] = drawnBodies();
  expect(others).toHaveLength(0);
  for (const key of ['position', 'length', 'bend', 'gape']) expect(below[key]).toEqual(above[key]);
  expect(below.quaternion.angleTo(above.quaternion)).toBeCloseTo(0);
});

it('from above, a fish fades with depth until it is not drawn', () => {
  const opacities = [0.3, 1.3, 2.5].map((depth) => {
    const game = startGame();
    game.alone('roach', { depth });
    draw(new Shoal(QUALITY.low), game, 8);
    const { visible, opacity } = added.mock.results.at(-1).value;
    return visible ? opacity : 0;
  });
  expect(opacities).toEqual([1, expect.closeTo(0.5, 0.5), 0]);
});

it('a fish that the rules drop fades out', () => {
  const game = startGame();
  game.alone('roach');
  const shoal = deepShoal();
  draw(shoal, game, 6);
  game.world.shoal.length = 0;
  draw(shoal, game, 6, 0.3);
  expect(drawnBodies().map(({ opacity }) => opacity)).toEqual([0.5]);
  draw(shoal, game, 6, 0.3);
  expect(drawnBodies()).toEqual([]);
});

describe('marks under water', () => {
  /** The kinds drawn for a roach so many metres to the side: 0 is a glint, 1 a curse and 3 a pointer. */
  function marksOf(along, changes, caught = []) {
    const game = startGame({ kit: kitFor(1, { caughtSpecies: new Set(caught) }) });
    game.alone('roach', { along, depth: 0.8, wary: 2, ...changes });
    game.tap();
    game.play(2, {}, () => descentOf(game.world));
    const shoal = deepShoal();
    draw(shoal, game, 2, 1);
    const { instanceCount, attributes } = shoal.root.children.at(-1).geometry;
    const indices = [...Array(instanceCount).keys()];
    const inPicture = indices.filter((index) => Math.abs(attributes.aMark.getX(index)) < 640);
    return inPicture.map((index) => Math.floor(attributes.aMark.getZ(index)));
  }

  it('a new fish glints in the picture, and is pointed to outside it', () => {
    expect(marksOf(1)).toEqual([0]);
    expect(marksOf(-4)).toEqual([3]);
  });

  it('a known fish has no mark unless it is cursed, and never a pointer', () => {
    expect(marksOf(1, {}, ['roach'])).toEqual([]);
    expect(marksOf(1, { cursed: true }, ['roach'])).toEqual([1]);
    expect(marksOf(-4, { cursed: true }, ['roach'])).toEqual([]);
  });

  it('a pointer keeps its bearing, and stays clear of the HUD', () => {
    expect(toEdge(new Vector2(2000, -1000), 440, 720).toArray()).toEqual([200, -100]);
    expect(toEdge(new Vector2(0, -5000), 440, 720).y).toBeCloseTo(-276);
  });
});

describe('the surface', () => {
  it.each([
    [1, 'bleak', 0.5, 'RISE'],
    [1, 'roach', 3, 'FLASH'],
    [1, 'tench', 4, 'FIZZ'],
    [6, 'sailfish', 1.5, 'FIN'],
    [7, 'spotted-lanternfish', 8, 'GLOW'],
  ])('in water %i, a %s at %d m makes a %s', (tier, id, depth, sign) =>
    expect(signOf(startGame({ tier }).alone(id, { depth }))).toBe(sign),
  );

  it('signs come from fish, and a mark stands only over a lie with something new', () => {
    const game = startGame();
    const { world, kit } = game;
    const markers = new SurfaceMarkers();
    const counts = () => {
      markers.update(viewOfGame(game), 720);
      return markers.root.children.map(({ geometry }) => geometry.instanceCount);
    };
    const [signs, marks] = counts();
    expect(signs).toBeGreaterThan(4);
    expect(marks).toBe(world.water.lies.length + 1);
    for (const { fish } of world.holdings) for (const { species } of fish) kit.caughtSpecies.add(species.id);
    expect(counts()).toEqual([signs, 1]);
    for (const { fish } of world.holdings) fish.length = 0;
    expect(counts()).toEqual([0, 1]);
  });
});
