import { importSource } from '../../../scripts/source.js';
import { expect, test } from '../fixtures.js';
import { layoutFaults, sweep } from './checks.js';
import { takeLake } from './lake.js';
import { LONGEST_NAME, PILGRIM } from './saves.js';
import { LAPTOP, PHONE, SCREENS } from './screens.js';
import { touch, visit } from './tours.js';

const { CLEAR_OF_HOLD, WIDE_FROM } = await importSource('play/view/hold.ts');
const FAR_WATER = 0.35;

test.use({ viewport: { width: PHONE.width, height: PHONE.height } });

test('by touch, the longest news on a catch fits every screen, clear of the hold @slow', async ({ page }) => {
  const save = { ...PILGRIM, altars: [LONGEST_NAME.tier] };
  await visit(page, '/fishing?quality=chart&seed=6', { save, settings: { assist: 'on' } });
  const game = await takeLake(page);
  await game.hook(LONGEST_NAME.species, ({ cursed }) => !cursed);
  await game.land();
  await touch(page);
  const card = page.getByRole('region', { name: 'Catch' });
  const faults = await sweep(page, SCREENS, async (screen) => {
    const isTold = await card.getByText('4 altars still sleep').isVisible();
    const boxes = await Promise.all(
      [card.getByRole('heading'), card.locator('dl')].map((each) => each.boundingBox()),
    );
    const isClear = ({ x, y, width }) =>
      screen.width / screen.height >= WIDE_FROM
        ? x + width <= CLEAR_OF_HOLD.leftWhenWide * screen.width
        : y >= (1 - CLEAR_OF_HOLD.bottomWhenTall) * screen.height;
    return [
      ...(await layoutFaults(page, screen)),
      ...(isTold ? [] : ['the news is hidden']),
      ...(boxes.every(isClear) ? [] : ['the name or its figures lie over the hold']),
    ];
  });
  expect(faults).toEqual([]);
});

test('the list of keys leaves the water in reach clear, and gives way to a notice @slow', async ({
  page,
}) => {
  await visit(page, '/fishing?quality=low&seed=6');
  const game = await takeLake(page);
  const keys = page.getByRole('complementary', { name: 'Controls' });
  const desktops = SCREENS.filter(({ width }) => width >= LAPTOP.width);
  const faults = await sweep(page, desktops, async (screen) => {
    const { y, height } = await keys.boundingBox();
    return [
      ...(await layoutFaults(page, screen)),
      ...(y + height > FAR_WATER * screen.height ? ['it covers the water'] : []),
    ];
  });
  expect(faults).toEqual([]);
  await page.setViewportSize(LAPTOP);
  await game.cast();
  await game.until(({ phase }) => phase === 'lost');
  await expect(keys).toBeHidden();
});
