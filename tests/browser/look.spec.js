import { expect, expectScene, startWith, test } from './fixtures.js';

/** Runs in the page. The figures in whose type a one is not as wide as a nought. */
async function unevenFigures() {
  await document.fonts.ready;
  const figures = [...document.querySelectorAll('main :not(svg *)')].filter((element) =>
    [...element.childNodes].some((node) => node instanceof Text && /\d/.test(node.data)),
  );
  function widthIn(element, digits) {
    const sample = element.appendChild(document.createElement('span'));
    sample.style.cssText = 'position: fixed; display: block; width: max-content; margin: 0; padding: 0';
    sample.textContent = digits;
    const { width } = sample.getBoundingClientRect();
    sample.remove();
    return width;
  }
  const uneven = figures.filter((each) => Math.abs(widthIn(each, '111') - widthIn(each, '000')) > 0.5);
  return { figures: figures.length, uneven: uneven.map(({ textContent }) => textContent) };
}

for (const path of ['/fishing', '/aquarium', '/rods'])
  test(`every figure on ${path} is in tabular numerals`, async ({ page }) => {
    await page.goto(`${path}?quality=chart`);
    await expectScene(page, path === '/rods' ? 'ready' : 'fallback');
    await expect(page.getByRole('main')).toContainText('0');
    const { figures, uneven } = await page.evaluate(unevenFigures);
    expect(figures).toBeGreaterThan(1);
    expect(uneven).toEqual([]);
  });

test('a refused upgrade leaves its button where it was', async ({ page }) => {
  await page.goto('/rods');
  const upgrade = page.getByRole('button', { name: /^Upgrade/ });
  await upgrade.hover();
  await page.evaluate(() => document.fonts.ready);
  const before = await upgrade.boundingBox();
  await upgrade.click();
  await expect(page.getByRole('alert')).toContainText('35 points short');
  expect(await upgrade.boundingBox()).toEqual(before);
});

test.describe('a full drawn tank', () => {
  test.beforeEach(async ({ page }) => {
    const tank = Array.from({ length: 16 }, (_, index) => ({
      species: 'roach',
      lengthCm: 20 + index,
      weightKg: 0.2,
      cursed: false,
      caughtAt: '2026-12-20T12:00:00Z',
    }));
    await startWith(page, { species: { roach: { caught: 16 } }, tank });
    await page.goto('/aquarium?quality=chart');
    await expect(page.getByRole('listitem', { name: 'Roach' })).toHaveCount(16);
  });

  test('prints a crowd as bitmaps, and blurs only the fish that is seen close up', async ({ page }) => {
    const tank = page.getByRole('list', { name: 'Specimens in the tank' });
    const paths = tank.locator('path');
    await expect(tank.locator('image[href^="data:image/png"]')).toHaveCount(16);
    const countBlurred = (all) => all.filter((path) => getComputedStyle(path).filter !== 'none').length;
    await expect(paths).toHaveCount(0);
    await page.getByRole('button', { name: /^Roach/ }).click();
    await expect.poll(() => paths.evaluateAll(countBlurred)).toBeGreaterThan(0);
  });
});
