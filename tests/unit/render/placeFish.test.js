import { Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { descentOf, fightOf, phaseOf } from '@/game/line/state';
import { drawnLength, Lens } from '@/render/stages/fishing/fish/Lens';
import { heightOf } from '@/render/stages/fishing/hookedFish';
import { bedDepthAt } from '@/waters/column';
import { reader, startGame } from '../game/play.js';
import { bodyOf, sideOn, viewOfGame } from './staging.js';

const overBed = ({ water }, { x, y, z }) => y + bedDepthAt(water, x, z);
const underSurface = ({ water, time }, point) => heightOf(water, point, 0, time) - point.y;
const upOf = ({ quaternion }) => new Vector3(0, 1, 0).applyQuaternion(quaternion);
const lureOf = (game) => {
  const { lure } = viewOfGame(game);
  return new Vector3(lure.x, heightOf(game.world.water, lure, lure.depth, game.world.time), lure.z);
};

/** Plays on, and gives what `look` sees after each step. */
function watch(game, body, seconds, look, input = {}, done = () => false) {
  const seen = [];
  game.play(seconds, input, () => {
    if (done()) return true;
    seen.push(look(body.pose()));
    return false;
  });
  return seen;
}

describe('size', () => {
  function pixelsOf(metres, range, { height = 375, behind = 0 } = {}) {
    const view = viewOfGame(startGame());
    const camera = sideOn(view, range);
    const lens = new Lens();
    lens.look(camera, height, view);
    const at = camera.localToWorld(new Vector3(0, 0, -range - behind));
    const drawn = lens.lengthOf(metres, at);
    return { drawn, pixels: lens.pixelsOf(drawn, at) };
  }

  it.each([320, 720])('a minnow near the plane is 24 pixels or more, in a picture %i high', (height) => {
    for (const range of [1, 4, 9])
      expect(pixelsOf(0.04, range, { height, behind: 0.6 }).pixels).toBeGreaterThanOrEqual(24);
  });

  it('a perch is true from a metre, and a giant from anywhere', () => {
    expect(pixelsOf(0.2, 1).drawn).toBe(0.2);
    expect(pixelsOf(4, 9).drawn).toBe(4);
  });

  it('a fish far behind the plane looks far', () =>
    expect(pixelsOf(0.04, 5, { behind: 12 }).pixels).toBeLessThan(14));

  it('a longer fish is always drawn longer, with no step', () => {
    for (let metres = 0.01; metres < 1; metres += 0.01) {
      const gain = drawnLength(metres + 0.01, 0.3) - drawnLength(metres, 0.3);
      expect(gain).toBeGreaterThan(0);
      expect(gain).toBeLessThan(0.0101);
    }
  });
});

describe('a free fish', () => {
  function swimming(tier, id, depth, look) {
    const game = startGame({ tier });
    const body = bodyOf(game, game.alone(id, { depth, range: [0, 99] }));
    game.play(3);
    return watch(game, body, 4, () => look(body, game.world));
  }

  it('has its back under the surface, even a sunfish', () => {
    const cover = swimming(6, 'ocean-sunfish', 0.15, (body, world) =>
      underSurface(world, body.pointAt(0.8 * body.shape.above, 0)),
    );
    expect(Math.min(...cover)).toBeGreaterThan(0);
  });

  it.each([
    [3, 'wels-catfish'],
    [3, 'white-sturgeon'],
    [1, 'common-bream'],
  ])('keeps its belly and its tail out of the bed (water %i, %s)', (tier, id) => {
    const room = swimming(tier, id, 30, (body, world) =>
      Math.min(
        overBed(world, body.pointAt(-0.9 * body.shape.below, 0)),
        overBed(world, body.pointAt(0, body.shape.aft)),
      ),
    );
    expect(Math.min(...room)).toBeGreaterThan(-0.01);
  });

  it.each(['european-plaice', 'thornback-ray'])('lies flat on the bed (%s)', (id) => {
    const [tilt, height] = swimming(4, id, 30, (body, world) => {
      const { x, z } = body.position;
      const fall = (dx, dz) =>
        bedDepthAt(world.water, x + dx, z + dz) - bedDepthAt(world.water, x - dx, z - dz);
      const normal = new Vector3(fall(0.2, 0), 0.4, fall(0, 0.2));
      return [upOf(body).angleTo(normal), overBed(world, body.position) / body.length];
    }).at(-1);
    expect(tilt).toBeLessThan(0.15);
    expect(height).toBeGreaterThan(0);
    expect(height).toBeLessThan(0.15);
  });

  it('hovers off a steep bank, and never stands on its nose or its tail', () => {
    const game = startGame({ tier: 4 });
    const { water } = game.world;
    const fish = game.alone('thornback-ray', { range: [0, 99] });
    const fallAt = (x) => bedDepthAt(water, x + 0.5, -5) - bedDepthAt(water, x - 0.5, -5);
    const x = Array.from({ length: 30 }, (_, index) => -index / 2).find((each) => fallAt(each) > 1.5);
    expect(x).toBeDefined();
    for (const heading of [Math.PI / 2, -Math.PI / 2]) {
      const depth = bedDepthAt(water, x, -5) - 0.05;
      const lying = { ...fish, x, z: -5, heading, was: { x, z: -5, heading }, depth, wasDepth: depth };
      const body = bodyOf(game, lying).pose();
      expect(upOf(body).y).toBeGreaterThan(0.7);
      expect(overBed(game.world, body.pointAt(0, body.shape.aft))).toBeGreaterThan(-0.01);
    }
  });
});

describe('at the lure', () => {
  /** What is seen of one fish from the cast until its bite is over, by role. */
  function tempt(id, changes, input, tier = 1) {
    const game = startGame({ tier });
    const body = bodyOf(game, game.alone(id, { along: 0.4, range: [0, 99], ...changes }));
    game.tap();
    const look = ({ actor, gape, flare, bend }) => ({
      role: actor.role,
      gape,
      flare,
      bend: Math.abs(bend),
      up: upOf(body).y,
      mouth: body.mouth(),
      off: body.mouth().distanceTo(lureOf(game)) / body.length,
    });
    const byRole = {};
    for (const frame of watch(game, body, 20, look, input, () => phaseOf(game.world) === 'lost'))
      (byRole[frame.role] ??= []).push(frame);
    return byRole;
  }
  const most = (frames, key) => Math.max(...frames.map((frame) => frame[key]));

  it('it flares as it closes, pecks and backs off at a nip, and gapes and stays at a bite', () => {
    const { follow, close, nip, bite } = tempt('european-perch', { nips: 1 });
    expect(follow[20].flare).toBeLessThan(0.3);
    expect(most(close, 'flare')).toBeGreaterThan(0.9);
    expect(most(nip, 'gape')).toBeLessThan(0.25);
    expect(Math.min(...nip.map(({ off }) => off))).toBeLessThan(0.25);
    expect(nip.at(-1).off).toBeGreaterThan(0.35);
    expect(bite.find(({ gape }) => gape > 0.85).off).toBeGreaterThan(0.2);
    expect(bite.at(-1).off).toBeLessThan(0.06);
  });

  it('a fright curls it, and it is gone sooner than one that refuses', () => {
    const atNip = (world) => ({ button: descentOf(world)?.attention?.stage === 'nip' });
    const { bolt } = tempt('european-perch', { nips: 1 }, atNip);
    const { refuse } = tempt('european-perch', { picky: true });
    const gone = (frames) => frames[20].mouth.distanceTo(frames[0].mouth);
    expect(most(bolt.slice(0, 12), 'bend')).toBeGreaterThan(0.9);
    expect(gone(bolt)).toBeGreaterThan(2 * gone(refuse));
  });

  it('a seahorse stays upright', () => {
    const frames = Object.values(tempt('long-snouted-seahorse', {}, {}, 4)).flat();
    expect(frames.some(({ role }) => role === 'bite')).toBe(true);
    expect(Math.min(...frames.map(({ up }) => up))).toBeGreaterThan(0.97);
  });
});

describe('a hooked fish', () => {
  function fight(tier, id, look, still, seed = 1) {
    const game = startGame({ tier, seed });
    const body = bodyOf(game, game.hook(id).fish);
    const play = reader();
    const seen = [];
    game.fight((world) => {
      body.pose(still);
      if (world.line.time > 0.3) seen.push(look(body, game, fightOf(world)));
      return play(world);
    });
    return seen.filter((value) => value !== undefined);
  }

  it.each([
    [1, 'european-perch'],
    [6, 'blue-marlin'],
    [6, 'giant-manta'],
    [4, 'long-snouted-seahorse'],
  ])('has its mouth on the line, however it thrashes (water %i, %s)', (tier, id) => {
    const off = fight(tier, id, (body, game) => body.mouth().distanceTo(lureOf(game)) / body.length);
    expect(off.length).toBeGreaterThan(100);
    expect(Math.max(...off)).toBeLessThan(0.01);
  });

  it('tells each move by a pose that is like no other', () => {
    const poseOf = (body, game, { beat, beatTime, beatLength, move, leaps }) => {
      if (beat !== 'tell' || beatTime < 0.7 * beatLength) return undefined;
      const nose = new Vector3(0, 0, -1).applyQuaternion(body.quaternion);
      const toHer = new Vector3(game.world.angler.x, 0, game.world.angler.z).sub(body.position).setY(0);
      const { gape, flare } = body;
      return { move, leaps, gape, flare, rise: nose.y, atHer: nose.dot(toHer) > 0 };
    };
    const poses = [1, 2, 3].flatMap((seed) => fight(6, 'blue-marlin', poseOf, false, seed));
    const shareOf = (move, holds) => {
      const told = poses.filter((pose) => pose.move === move && (move !== 'jump' || pose.leaps));
      return told.filter(holds).length / told.length;
    };
    expect(shareOf('run', ({ rise, gape, flare }) => Math.abs(rise) < 0.2 && gape + flare < 0.2)).toBe(1);
    expect(shareOf('dive', ({ rise }) => rise < -0.7)).toBe(1);
    expect(shareOf('jump', ({ rise, gape }) => rise > 0.7 && gape < 0.2)).toBe(1);
    expect(shareOf('charge', ({ atHer, gape, rise }) => atHer && gape > 0.7 && rise < 0.6)).toBeGreaterThan(
      0.9,
    );
  });

  it('has its head drawn round by a lean, and goes the other way once it is turned', () => {
    const game = startGame({ tier: 3 });
    const { world } = game;
    const hooked = game.hookEndless('run', 'northern-pike');
    const body = bodyOf(game, hooked.fish);
    const { side } = hooked.course.cover;
    hooked.course.seeks = 1;
    const toCover = ({ actor }) => side * Math.cos(actor.heading - world.plane.right);
    const isTurned = () => game.events.some(({ kind }) => kind === 'turned');
    const leaned = watch(game, body, 20, (body) => [hooked.turned, toCover(body)], reader(), isTurned);
    expect(leaned.findLast(([turned]) => turned === 0)[1]).toBeGreaterThan(0.95);
    expect(leaned.at(-1)[1]).toBeLessThan(0.5);
    expect(watch(game, body, 0.5, toCover).at(-1)).toBeLessThan(-0.9);
  });

  it('is upright while it is fresh, and on its side when it is beaten', () => {
    const tilts = fight(3, 'northern-pike', (body, _, { beat }) =>
      beat === 'rest' ? Math.abs(new Vector3(1, 0, 0).applyQuaternion(body.quaternion).y) : undefined,
    );
    expect(tilts[0]).toBeLessThan(0.2);
    expect(tilts.at(-1)).toBeGreaterThan(0.75);
  });

  it("kicks through a run's tell, and less with reduced motion", () => {
    const [usual, calm] = [false, true].map((still) => {
      const telling = ({ bend }, _, { beat, beatTime, move }) =>
        beat === 'tell' && move === 'run' && beatTime > 0.45 ? Math.abs(bend) : undefined;
      const bends = fight(3, 'northern-pike', telling, still);
      return bends.reduce((sum, bend) => sum + bend) / bends.length;
    });
    expect(usual).toBeGreaterThan(0.45);
    expect(calm).toBeLessThan(0.6 * usual);
  });
});
