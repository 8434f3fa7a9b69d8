import { Group, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { STEP } from '@/game/clock';
import { descentOf, fightOf } from '@/game/line/state';
import { DEGREE } from '@/maths/scalar';
import { QUALITY } from '@/render/core/quality';
import { Medium } from '@/render/environment/underwater/medium/Medium';
import { placeOf } from '@/render/stages/fishing/camera/sideOn';
import { Crossing } from '@/render/stages/fishing/crossing/Crossing';
import { bedDepthAt } from '@/waters/column';
import { surfaceHeight } from '@/waters/waves';
import { reader, startGame } from '../game/play.js';
import { rigCamera } from './rig.js';

const SCREENS = { laptop: 16 / 9, phone: 375 / 740 };
const TIERS = [1, 2, 3, 4, 5, 6, 7, 8];
const FRAME = 2 * STEP;
const medium = new Medium(QUALITY.low);

/** Three casts by real input: one landed, one swum about and wound home, and one hooked and let go. Notes each frame. */
function film(tier, aspect, still) {
  const game = startGame({ tier, seed: tier });
  const { world } = game;
  const { view, camera, director, cues, frame } = rigCamera(game, { aspect, still });
  const crossing = new Crossing(new Group(), new Group(), medium);
  const frames = [];
  const onScreen = (point, eye = camera) => point.clone().project(eye);

  function note() {
    frame(FRAME);
    const { line, water } = world;
    const fish = fightOf(world)?.fish ?? descentOf(world)?.attention?.fish;
    const length = fish && fish.lengthCm / 100;
    const eye = camera.position.clone();
    const [waterline, below, column] = ['waterline', 'below', 'column'].map((name) =>
      director.weightOf(name),
    );
    const seen = {
      ...{ tier, state: line.state, time: line.time, eye, waterline, below, length },
      facing: camera.quaternion.clone(),
      hook: onScreen(cues.focus),
      head: onScreen(cues.cue.position.clone().setY(cues.cue.position.y + 1.7)),
      tail: fish && onScreen(placeOf(view, view.show(fish), new Vector3(), length)),
      moved: cues.focus.distanceTo(frames.at(-1)?.focus ?? cues.focus),
      focus: cues.focus.clone(),
      range: eye.distanceTo(cues.focus),
      tall: Math.tan((camera.fov / 2) * DEGREE),
      pitch: Math.asin(camera.getWorldDirection(new Vector3()).y),
      rightward: new Vector3(1, 0, 0)
        .applyQuaternion(camera.quaternion)
        .dot(new Vector3(Math.sin(view.right), 0, -Math.cos(view.right))),
      isAlone: line.state === 'sinking' && !fish && !line.descent.refusal,
      overBed: eye.y + bedDepthAt(water, eye.x, eye.z),
      entryOffSurface: cues.isSunk
        ? cues.entry.y - surfaceHeight(water, cues.entry.x, cues.entry.z, view.time)
        : 0,
    };
    const play = {
      focus: cues.focus,
      angler: cues.cue.position,
      sideOn: Math.max(waterline, below, column),
      below,
      isCutaway: still,
    };
    crossing.update(camera, view, play, still);
    const { showsAir, showsWater, submerged, airEye, waterEye, level } = crossing.waterline;
    const parting =
      showsAir && showsWater ? onScreen(cues.focus).y - onScreen(cues.focus, crossing.waterEye).y : 0;
    frames.push({ ...seen, showsAir, showsWater, submerged, parting, airEye, waterEye, level });
  }
  let steps = 0;
  const play = (seconds, input, ...states) =>
    game.play(seconds, input, () => {
      if (states.includes(world.line.state)) return true;
      if (steps++ % 2 === 0) note();
    });
  function castUntilHooked() {
    for (let casts = 0; casts < 5 && !fightOf(world); casts++) {
      game.tap();
      play(60, {}, 'biting', 'lost');
      play(0.5, {});
      play(0.1, { button: world.line.state === 'biting' });
    }
  }

  play(0.2, {});
  castUntilHooked();
  play(120, reader(), 'landed', 'lost');
  play(2.5, {});
  game.tap();
  play(4.5, ({ line }) => ({ side: line.time < 2 ? 0 : line.time < 3.2 ? 1 : -1 }), 'biting');
  play(12, { button: true }, 'lost', 'landed');
  play(2.5, {});
  castUntilHooked();
  play(60, {}, 'lost');
  // A lure that is lost in the Abyss has 30 m to come.
  play(5, {});
  return frames;
}

const isOut = ({ state }) => ['sinking', 'biting', 'fighting'].includes(state);
const pairsOf = (films) =>
  films.flatMap((frames) => frames.slice(1).map((frame, index) => [frames[index], frame]));
const most = (values) => values.reduce((one, other) => Math.max(one, other), -Infinity);
const shareOf = (frames, holds) => frames.filter(holds).length / frames.length;
const isOnScreen = ({ x, y, z }) => Math.abs(x) < 1 && Math.abs(y) < 1 && z < 1;

describe.each(Object.entries(SCREENS))('the moving camera on a %s', (_, aspect) => {
  const films = TIERS.map((tier) => film(tier, aspect, false));
  const frames = films.flat();

  it('never cuts or whips round', () => {
    const pairs = pairsOf(films);
    expect(most(pairs.map(([one, next]) => one.facing.angleTo(next.facing) / FRAME))).toBeLessThan(
      170 * DEGREE,
    );
    // Past what the hook itself moves, in ranges a second.
    const lurchOf = ([one, next]) =>
      (one.eye.distanceTo(next.eye) - next.moved) / Math.max(one.range, 1) / FRAME;
    expect(most(pairs.map(lurchOf))).toBeLessThan(6);
  });

  it('keeps the lure or the fish on the screen, and clear of the HUD', () => {
    const out = frames.filter(isOut);
    expect(most(out.map(({ hook }) => Math.abs(hook.x)))).toBeLessThan(1);
    expect(most(out.map(({ hook }) => Math.abs(hook.y)))).toBeLessThan(0.9);
    expect(shareOf(out, ({ hook }) => Math.abs(hook.y) < 0.66)).toBeGreaterThan(0.98);
  });

  it('shows a hooked fish whole', () => {
    expect(
      shareOf(
        frames.filter(({ state }) => state === 'fighting'),
        ({ tail }) => isOnScreen(tail),
      ),
    ).toBeGreaterThan(0.97);
  });

  it("has the rules' right on the right", () => {
    const swung = frames.filter((frame) => isOut(frame) && frame.waterline === 1);
    expect(
      shareOf(
        swung.filter(({ state }) => state !== 'fighting'),
        ({ rightward }) => rightward > 0.95,
      ),
    ).toBe(1);
    expect(shareOf(swung, ({ rightward }) => rightward > 0.5)).toBeGreaterThan(0.98);
  });

  it('shows 6 to 8 m of water round a lure that sinks alone', () => {
    const sinking = films.flatMap((frames) =>
      frames.filter(
        (_, index) =>
          index > 45 &&
          frames.slice(index - 45, index + 1).every((each) => each.isAlone) &&
          frames[index].below === 1,
      ),
    );
    expect(sinking.length).toBeGreaterThan(50);
    expect(shareOf(sinking, ({ range, tall }) => range * tall > 3 && range * tall < 4.15)).toBeGreaterThan(
      0.95,
    );
  });

  it('is close on a fish that has taken the lure', () => {
    const takes = frames.filter(({ state, time, below }) => state === 'biting' && time > 0.45 && below === 1);
    const lengths = takes.map(({ range, length }) => range / length).toSorted((one, other) => one - other);
    expect(lengths.length).toBeGreaterThan(10);
    expect(lengths[0]).toBeGreaterThan(0.7);
    expect(lengths[lengths.length >> 1]).toBeLessThan(2.5);
  });

  it('has the angler in the picture as a fish is landed', () => {
    const lasts = pairsOf(films).filter(([one, next]) => one.state === 'fighting' && next.state === 'landed');
    expect(lasts.length).toBeGreaterThan(5);
    expect(shareOf(lasts, ([{ head, showsAir }]) => showsAir && isOnScreen(head))).toBeGreaterThan(0.7);
  });

  it('looks back up at the hull on the way down to the Abyss', () => {
    expect(
      most(films[7].filter(({ state }) => state === 'sinking').map(({ pitch }) => pitch)),
    ).toBeGreaterThan(20 * DEGREE);
  });

  // A bank or a wall that stands higher may be too steep to climb over, and the medium's clearing presses it down.
  it('keeps over the bed wherever that is no higher than the hook', () => {
    const under = frames.filter(
      ({ below, eye, overBed, focus }) => below === 1 && eye.y - overBed < Math.min(focus.y, -1.5),
    );
    expect(under.filter(({ overBed, range }) => overBed < 0.3 * range).length).toBeGreaterThan(20);
    expect(most(under.map(({ overBed }) => -overBed))).toBeLessThan(0);
  });

  it('draws only the air from above, and only the water from below', () => {
    expect(
      frames.filter(({ waterline, below, showsWater }) => waterline + below === 0 && showsWater),
    ).toEqual([]);
    expect(
      shareOf(
        frames.filter(({ below }) => below === 1),
        ({ showsAir }) => showsAir,
      ),
    ).toBe(0);
    for (const frames of films) expect(frames.at(-1).showsWater).toBe(false);
  });

  it('sweeps the waterline over the picture, with an eye on each side and the hook in one place for both', () => {
    const split = frames.filter(({ showsAir, showsWater }) => showsAir && showsWater);
    expect(split.length).toBeGreaterThan(500);
    expect(most(pairsOf(films).map(([one, next]) => Math.abs(next.submerged - one.submerged)))).toBeLessThan(
      0.3,
    );
    expect(most(split.map(({ parting }) => Math.abs(parting)))).toBeLessThan(1e-6);
    expect(shareOf(split, ({ airEye, waterEye, level }) => waterEye < level && airEye > waterEye)).toBe(1);
    expect(most(frames.map(({ entryOffSurface }) => Math.abs(entryOffSurface)))).toBeLessThan(1e-9);
  });
});

describe.each(Object.entries(SCREENS))('with reduced motion on a %s', (_, aspect) => {
  const films = TIERS.map((tier) => film(tier, aspect, true));

  it('holds one frame for the column and one for the fight, unless the hook would leave it', () => {
    const pairs = pairsOf(films).filter(([one, next]) => isOut(one) && isOut(next));
    const cuts = pairs.filter(([one, next]) => !one.eye.equals(next.eye));
    const strikes = pairs.filter(([one, next]) => one.state === 'biting' && next.state === 'fighting');
    expect(cuts.length - strikes.length).toBeLessThan((pairs.length * FRAME) / 15);
    expect(most(pairs.map(([, { hook }]) => Math.max(Math.abs(hook.x), Math.abs(hook.y))))).toBeLessThan(
      0.95,
    );
  });

  it('shows the angler over the water', () => {
    const out = films.flat().filter(isOut);
    expect(shareOf(out, ({ showsAir, showsWater }) => showsAir && showsWater)).toBe(1);
    expect(shareOf(out, ({ head }) => isOnScreen(head))).toBeGreaterThan(0.9);
  });
});
