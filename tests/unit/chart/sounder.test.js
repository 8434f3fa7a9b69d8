import { describe, expect, it } from 'vitest';
import { clearPaneOf, edgeToward, isInside } from '@/chart/screen';
import { Frame } from '@/chart/sounder/Frame';
import { graduationsOf } from '@/chart/sounder/graduations';
import { Section } from '@/chart/sounder/Section';
import { pixelsOf } from '@/chart/sounder/Shoal';
import { columnExtent, fightExtent, subjectOf } from '@/chart/sounder/subjects';
import { STEP } from '@/game/clock';
import { fightOf } from '@/game/line/state';
import { LakeView } from '@/play/view/LakeView';
import { waterOf } from '@/waters';
import { trueDepthOf } from '@/waters/column';
import { kitFor, startGame } from '../game/play';

const TIERS = [1, 2, 3, 4, 5, 6, 7, 8];
const SCREENS = [
  [375, 740],
  [1280, 720],
  [740, 360],
];

function frameFor(width, height) {
  const frame = new Frame();
  frame.resize(width, height);
  return frame;
}

function cast(tier, changes) {
  const game = startGame({ tier, seed: tier, kit: kitFor(tier, changes) });
  const view = new LakeView({ world: game.world, kit: game.kit, blend: 1, time: 0, viewHeading: 0 });
  const section = new Section();
  game.tap();
  section.follow(view);
  return { game, view, section, focus: () => ({ along: section.along(view.lure), depth: view.lure.depth }) };
}

/** Plays one cast with the assist, to its landing, and looks at every step. */
function watch({ game, view, section }, look) {
  let fought = false;
  while (view.viewpoint !== 'above' && game.world.time < 200) {
    section.follow(view);
    look();
    fought ||= fightOf(game.world) !== null;
    game.step();
  }
  expect(fought).toBe(true);
}

const hanging = (depth) => ({
  focus: { along: 0, depth },
  anglerAlong: 4.2,
  held: [],
  bedDepth: 30,
  zoom: 1,
});

describe.each(SCREENS)('the sounder at %i by %i', (width, height) => {
  it('shows 6 to 8 m of water clear of the HUD, and maps the screen back to it', () => {
    const frame = frameFor(width, height);
    frame.follow(hanging(12), Infinity);
    const shown = frame.depthAt(frame.pane.bottom) - frame.depthAt(frame.pane.top);
    expect(shown).toBeGreaterThan(5.99);
    expect(shown).toBeLessThan(8);
    expect(frame.alongAt(frame.xOf(1.5))).toBeCloseTo(1.5);
    expect(frame.depthAt(frame.yOf(13))).toBeCloseTo(13);
  });

  it('has the angler and the lure in one frame at the splash', () => {
    const frame = frameFor(width, height);
    frame.follow(hanging(0), Infinity);
    expect(isInside(frame.pane, frame.spotOf({ along: 4.2, depth: -1.75 }))).toBe(true);
    expect(isInside(frame.pane, frame.spotOf({ along: 0, depth: 0 }))).toBe(true);
  });

  it.each(TIERS)('keeps the lure and the hooked fish clear of the HUD in water %i', (tier) => {
    const outing = cast(tier, { assist: true });
    const frame = frameFor(width, height);
    let hidden = 0;
    frame.follow(subjectOf(outing.view, outing.section), Infinity);
    watch(outing, () => {
      frame.follow(subjectOf(outing.view, outing.section), STEP);
      if (!isInside(frame.pane, frame.spotOf(outing.focus()))) hidden++;
    });
    expect(hidden).toBe(0);
  });

  it.each([
    [1, 'bleak'],
    [6, 'blue-marlin'],
  ])('draws back from the strike to show cover, in water %i', (tier, id) => {
    const game = startGame({ tier });
    const view = new LakeView({ world: game.world, kit: game.kit, blend: 1, time: 0, viewHeading: 0 });
    const [section, frame] = [new Section(), frameFor(width, height)];
    game.getBite(id);
    section.follow(view);
    frame.follow(subjectOf(view, section), Infinity);
    game.step({ button: true });
    for (let steps = 0; steps * STEP < 1.5; steps++) frame.follow(subjectOf(view, section), STEP);
    const { cover, along } = fightOf(game.world).course;
    for (const place of [cover.along, along])
      expect(Math.abs(frame.xOf(place) - width / 2)).toBeLessThan(width / 2);
  });

  it.each(TIERS)('holds the descent in one fixed frame and the fight in another in water %i', (tier) => {
    const outing = cast(tier, { assist: true });
    const { view, section } = outing;
    const frame = frameFor(width, height);
    let [hidden, fight] = [0, null];
    frame.hold(columnExtent(view, section));
    watch(outing, () => {
      if (!fight && (fight = fightOf(view.world)))
        frame.hold(fightExtent(view, section, fight, fight.course));
      const angler = { along: section.along(view.angler), depth: -1.75 };
      if (![outing.focus(), angler].every((place) => isInside(frame.pane, frame.spotOf(place)))) hidden++;
    });
    expect(hidden).toBe(0);
  });
});

describe('the section', () => {
  it.each([-1, 1])('moves the lure to the side %i of the screen when the stick goes there', (side) => {
    const { game, focus } = cast(6);
    game.play(0.7);
    const before = focus().along;
    game.play(0.5, { side });
    expect((focus().along - before) * side).toBeGreaterThan(0.5);
  });
});

it.each(TIERS)('graduates water %i in true metres, with room for each figure', (tier) => {
  const water = waterOf(tier);
  for (const pitch of [0.6, 1.5, 3]) {
    const marks = graduationsOf(water, pitch);
    expect(marks.at(-1).depth).toBeGreaterThan(water.column.bands[2][1] - 2 * pitch);
    marks.forEach(({ depth, trueM }, index) => {
      expect(trueDepthOf(water, depth)).toBeCloseTo(trueM);
      expect(depth - (marks[index - 1]?.depth ?? 0)).toBeGreaterThan(0.6 * pitch);
    });
  }
});

it('draws no fish under 24 px, a longer one longer, and a large one at its true size', () => {
  expect(pixelsOf(3, 6, 0)).toBeGreaterThanOrEqual(24);
  expect(pixelsOf(12, 80, 0)).toBeGreaterThan(pixelsOf(6, 80, 0));
  expect(pixelsOf(400, 80, 0) / 320).toBeCloseTo(1, 1);
});

it('puts a pointer on the edge that faces what is out of sight', () => {
  const pane = clearPaneOf(1280, 720);
  expect(edgeToward(pane, { x: 640, y: 3000 })).toEqual({ x: 640, y: pane.bottom, angle: Math.PI / 2 });
  expect(edgeToward(pane, { x: -900, y: 300 }).x).toBeCloseTo(pane.left);
});
