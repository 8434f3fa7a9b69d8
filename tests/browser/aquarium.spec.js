import { readFileSync } from 'node:fs';
import { inWater, sampleState } from '../../scripts/sampleSaves.js';
import { PHONE, PHONES, SCREENS, showOn } from './access/screens.js';
import { surveyPage } from './access/survey.js';
import { press, visit } from './access/tours.js';
import { countColours } from './canvas.js';
import { expect, test, WITHOUT_GPU } from './fixtures.js';

test.use(WITHOUT_GPU);

const SAVE = sampleState({ fish: 40, species: 20, ...inWater(1) });
const button = (page, name) => page.getByRole('button', { name }).first();

/** Whole on the screen, with nothing over its middle. */
async function expectInSight(locator) {
  await expect(locator).toBeInViewport({ ratio: 0.98, timeout: 5000 });
  const isOnTop = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  expect(await locator.evaluate(isOnTop)).toBe(true);
}

/** Runs in the page, on a survey: the share of the window that shows water, and whatever lies over the pane. */
function measureGlass({ texts, controls }) {
  const STEPS = 60;
  const water = document.querySelector('[data-pictured]');
  const pane = water.parentElement.getBoundingClientRect();
  const wall = water.nextElementSibling.querySelector('path');
  const toDrawing = wall.getScreenCTM().inverse();
  let wet = 0;
  for (let step = 0; step < STEPS ** 2; step++) {
    const [across, down] = [step % STEPS, Math.floor(step / STEPS)].map((at) => (at + 0.5) / STEPS);
    const point = new DOMPoint(pane.x + across * pane.width, pane.y + down * pane.height);
    if (!wall.isPointInFill(point.matrixTransform(toDrawing))) wet++;
  }
  const isOver = (box) =>
    box.right > pane.left && box.left < pane.right && box.bottom > pane.top && box.top < pane.bottom;
  return {
    share: ((wet / STEPS ** 2) * pane.width * pane.height) / (innerWidth * innerHeight),
    over: [...texts, ...controls].filter(({ boxes }) => boxes().some(isOver)).map(({ name }) => name),
  };
}

const glassOf = async (page) => (await page.evaluateHandle(surveyPage)).evaluate(measureGlass);

test('the glass is 60% of a desktop window and half of a phone’s, and nothing lies over it @slow', async ({
  page,
}) => {
  await visit(page, '/aquarium?quality=chart&tier=1', { save: SAVE });
  for (const screen of SCREENS) {
    await showOn(page, screen);
    const { share, over } = await glassOf(page);
    expect.soft(share, screen.name).toBeGreaterThan(screen.width >= 1000 ? 0.6 : 0.5);
    expect.soft(over, screen.name).toEqual([]);
  }
  for (const name of [/^Gallery/, 'Fish list', /kept$/]) {
    await showOn(page, SCREENS.at(-3));
    await press(page, name);
    for (const screen of [SCREENS.at(-3), PHONE, PHONES.at(-1)]) {
      await showOn(page, screen);
      expect((await glassOf(page)).over).toEqual([]);
    }
    await page.keyboard.press('Escape');
  }
});

test('Just watch hides all but the way back, which a press, Escape or Back takes @slow', async ({ page }) => {
  await visit(page, '/aquarium?quality=chart', { save: SAVE });
  for (const leave of [
    () => page.keyboard.press('Enter'),
    () => page.keyboard.press('Escape'),
    () => page.goBack(),
  ]) {
    await press(page, 'Just watch');
    const { share, over } = await glassOf(page);
    expect([share > 0.9, over]).toEqual([true, ['[Show the controls]']]);
    await leave();
    await expect(page.getByRole('navigation')).toBeVisible();
    await expect(button(page, 'Just watch')).toBeFocused();
  }
});

test('without WebGL, Save a picture gives the tank, and then one fish @slow', async ({ page }) => {
  await visit(page, '/aquarium?quality=chart', { save: SAVE });
  for (const subject of ['aquarium', 'european-perch']) {
    const saving = page.waitForEvent('download');
    await press(page, 'Save a picture');
    const picture = await saving;
    expect(picture.suggestedFilename()).toBe(`cast-into-the-deep-${subject}.png`);
    expect(await countColours(page, readFileSync(await picture.path()))).toBeGreaterThan(500);
    await visit(page, '/aquarium?quality=chart&species=european-perch');
  }
});

for (const path of ['/', '/aquarium'])
  test(`on ${path}, a click lands on the blade that it was aimed at, from any side @slow`, async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await visit(page, `${path}?quality=chart`, { save: SAVE });
    if (path === '/aquarium') await press(page, /^Gallery/);
    const blade = (tier) => page.getByRole('radio', { name: new RegExp(`^Tier ${tier}`) });
    await blade(5).evaluate((element) => element.scrollIntoView({ block: 'center' }));
    for (const [chosen, from] of [
      [8, 1],
      [1, 8],
      [2, 7],
      [7, 3],
    ]) {
      await page.mouse.move(0, 0);
      await blade(chosen).dispatchEvent('click');
      await expect(blade(chosen)).toBeChecked();
      const [start, aim] = [await blade(from).boundingBox(), await blade(5).boundingBox()];
      await page.mouse.move(start.x + 22, start.y + 22);
      await page.mouse.move(aim.x + 22, aim.y + 22, { steps: 6 });
      await page.mouse.down();
      await page.mouse.up();
      await expect(blade(5)).toBeChecked({ timeout: 5000 });
    }
  });

test.describe('on a phone', () => {
  test.use({ viewport: { width: PHONE.width, height: PHONE.height }, hasTouch: true });

  test('Close stays in sight at the foot of every sheet, and Back closes it @slow', async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await visit(page, '/aquarium?quality=chart', { save: { ...SAVE, altars: [3, 4, 5, 6, 7] } });
    const sheets = [
      ['Settings'],
      [/^Altars/],
      [/kept$/, 'Back to the tank'],
      [/^Gallery/, 'Close the waters'],
    ];
    async function check(opener, closer = /^Close$/) {
      const { pathname } = new URL(page.url());
      await press(page, opener);
      await button(page, closer).waitFor();
      const scrolled = await page
        .locator('dialog, [data-scrolls]')
        .last()
        .evaluate((sheet) => (sheet.scrollTo(0, 1e4), sheet.scrollTop));
      expect(scrolled, String(opener)).toBeGreaterThan(0);
      await expectInSight(button(page, closer));
      await page.goBack();
      await expect(button(page, closer)).toBeHidden();
      expect(new URL(page.url()).pathname).toBe(pathname);
    }
    for (const sheet of sheets) await check(...sheet);
    await visit(page, '/fishing?quality=chart');
    for (const opener of [/^Fishdex/, /^Water/]) await check(opener);
  });

  test('a control and its result are in sight together @slow', async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await visit(page, '/?quality=chart', { save: SAVE });
    const river = page.getByRole('radio', { name: /^Tier 2/ });
    await river.evaluate((element) => element.scrollIntoView({ block: 'center' }));
    await river.dispatchEvent('click');
    await expectInSight(page.getByRole('heading', { name: 'River Mouth' }));
    await expectInSight(page.getByRole('link', { name: 'Fish this water' }));

    await visit(page, '/aquarium?quality=chart');
    await button(page, /^Gallery/).tap();
    await page.getByRole('radio', { name: /^Tier 8/ }).press('Enter');
    await expectInSight(page.getByRole('heading', { name: 'The Abyss' }));
    await expect(page.getByRole('list', { name: 'Specimens in the tank' })).toBeInViewport({ ratio: 1 });

    await visit(page, '/aquarium?quality=chart&species=european-perch');
    await expectInSight(button(page, 'Next of this species'));
    await expectInSight(page.getByText('Length', { exact: true }));

    // It is uncaught.
    await visit(page, '/aquarium?quality=chart&species=barbel');
    await expectInSight(page.getByRole('link', { name: 'Take me there' }));

    await visit(page, '/rods');
    await button(page, /^Stillwater/).tap();
    await expectInSight(button(page, /^Buy Stillwater/));
    await expectInSight(button(page, /^Stillwater/));
    await expectInSight(page.getByRole('img', { name: /^Stillwater: / }));
  });
});
