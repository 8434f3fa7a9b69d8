import { inWater } from '../../scripts/sampleSaves.js';
import { takeClock } from '../../scripts/shots/clock.js';
import { expect, openChart, startWith, test, WITHOUT_GPU } from './fixtures.js';
import { BUTTONS, plugIn } from './pad.js';
import { leanKeys, spaceBar } from './player.js';

const SCREEN = { width: 568, height: 320 };
const GLANCE_SECONDS = 0.3;
const MOST_GLANCES = 400;
/** It hardly pumps, so that the fish lasts until it makes for cover, and there is tension in hand for the turn. */
const PUMPS_TO = 5;

test.use({ viewport: SCREEN, hasTouch: true, ...WITHOUT_GPU });

function byMouse({ mouse }) {
  const pointAt = (side) => mouse.move(SCREEN.width * (0.5 + 0.48 * side), SCREEN.height / 2);
  return {
    press: (down) => (down ? mouse.down() : mouse.up()),
    lean: pointAt,
    takeUp: () => pointAt(0),
  };
}

/** One thumb, which never leaves the round button. To lean, it comes down if it was up, and slides. */
async function byTouch(page) {
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  let thumb = null;
  async function press(down) {
    if (down === (thumb !== null)) return;
    const box = down && (await page.getByRole('button', { name: /^(STRIKE|REEL)/ }).boundingBox());
    thumb = down ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : null;
    await (down ? touch('touchStart', thumb) : touch('touchEnd'));
  }
  async function lean(side) {
    await press(side !== 0);
    if (side !== 0) await touch('touchMove', { ...thumb, x: thumb.x + 36 * side });
  }
  return { press, lean };
}

function byPad(page) {
  return {
    takeUp: () => page.evaluate(plugIn),
    press: (down) =>
      page.evaluate(([index, down]) => (window.pad.buttons[index].pressed = down), [BUTTONS.RT, down]),
    lean: (side) => page.evaluate((side) => (window.pad.axes[0] = side), side),
  };
}

const HANDS = {
  keys: (page) => ({ press: spaceBar(page), lean: leanKeys(page) }),
  'a mouse': byMouse,
  touch: byTouch,
  'a pad': byPad,
};

const turnsFromCover = (page) =>
  page.evaluate(
    () => JSON.parse(localStorage['cast-into-the-deep/settings']).state.practice?.['fight.turn'] ?? 0,
  );

for (const [name, takeHands] of Object.entries(HANDS))
  test(`a fish is turned from cover by ${name}`, async ({ page }) => {
    await startWith(page, { ...inWater(2), equippedRod: 'reedcutter' });
    await openChart(page);
    const game = await takeClock(page);
    const hands = await takeHands(page);
    await hands.takeUp?.();

    let [held, leaning, leans] = [false, 0, 0];
    for (let glance = 0; glance < MOST_GLANCES; glance++) {
      const { phase, hooked } = await game.tick(GLANCE_SECONDS);
      if (leaning !== 0 && (await turnsFromCover(page)) > 0) break;
      if (!hooked) await page.evaluate(() => window.setGameState({ casting: true }));
      const down = hooked
        ? hooked.cue
          ? hooked.cue === 'hold'
          : hooked.tension < PUMPS_TO
        : phase === 'bite';
      const side = hooked && hooked.heading === hooked.coverSide ? -hooked.heading : 0;
      if (side === 0 && leaning !== 0) await hands.lean((leaning = 0));
      if (down !== held) await hands.press((held = down));
      if (side === leaning) continue;
      await expect(page.getByRole('region', { name: 'Fight' })).toContainText(
        side < 0 ? 'Lean left' : 'Lean right',
      );
      await hands.lean((leaning = side));
      leans++;
    }
    expect(await turnsFromCover(page)).toBe(1);
    // The shortest runs are over before any lean could turn them.
    expect(leans).toBeLessThanOrEqual(3);
    expect(['snagged', 'snapped']).not.toContain((await game.tick(0.02)).lastLoss);
  });
