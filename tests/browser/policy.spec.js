import { expect, openChart, readSave, test } from './fixtures.js';

test.use({ bypassCSP: false, viewport: { width: 640, height: 400 } });

test('the policy refuses eval, and a fish is caught without it', async ({ page }) => {
  await page.addInitScript(() => {
    window.refused = [];
    addEventListener('securitypolicyviolation', ({ blockedURI }) => window.refused.push(blockedURI));
  });
  await openChart(page, { assist: 'on' });
  await page.getByRole('button', { name: 'CAST' }).click();
  await expect(page.getByRole('region', { name: 'Catch' })).toBeVisible();
  expect((await readSave(page)).state.tank).toHaveLength(1);
  expect(await page.evaluate(() => window.refused)).toEqual([]);

  // What the driver runs itself is exempt, so the attempt waits for a turn of the page's own.
  const attempt = () => new Promise((resolve) => setTimeout(resolve)).then(() => window.eval('1'));
  await expect(page.evaluate(attempt)).rejects.toThrow('EvalError');
});
