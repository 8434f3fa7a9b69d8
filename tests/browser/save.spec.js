import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { expect, openChart, readSave, SAVE_KEY, startWith, test } from './fixtures.js';
import { landFish } from './player.js';
import { fillStorage } from './quota.js';

const { state } = JSON.parse(
  readFileSync(new URL('../fixtures/saves/version-1.json', import.meta.url), 'utf8'),
);

test.use({ viewport: { width: 1000, height: 640 }, contextOptions: { reducedMotion: 'reduce' } });

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const storedText = (page, key = SAVE_KEY) => page.evaluate((key) => localStorage.getItem(key), key);

async function downloadBy(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return readFileSync(await download.path(), 'utf8');
}

async function importFile(page, path) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Import')]);
  await chooser.setFiles(path);
}

async function reloadWith(page, text) {
  await page.evaluate((entry) => localStorage.setItem(...entry), [SAVE_KEY, text]);
  await page.reload();
}

test('an exported file imports after Notepad has saved it, and the import can be undone after a reload', async ({
  page,
}, testInfo) => {
  await startWith(page, state);
  await page.goto('/rods');
  await press(page, 'Settings');
  const exported = await downloadBy(page, 'Export');
  expect(JSON.parse(exported)).toEqual({ version: 1, state });

  await press(page, 'Start over');
  await press(page, 'Replace');
  const file = testInfo.outputPath('save.json');
  writeFileSync(
    file,
    `\uFEFF${JSON.stringify(JSON.parse(exported), null, 4).replaceAll('\n', '\r\n')}`,
    'utf16le',
  );
  await importFile(page, file);
  await expect(page.getByRole('dialog', { name: 'Import this save?' })).toContainText(
    /0 fish and 0 points.*1 fish and 120 points/,
  );
  await press(page, 'Replace');
  expect((await readSave(page)).state).toEqual(state);

  await page.reload();
  await press(page, 'Settings');
  await press(page, 'Undo');
  await press(page, 'Replace');
  expect((await readSave(page)).state).toMatchObject({ points: 0, tank: [] });
});

test('the finished save imports, and shows a full collection @slow', async ({ page }) => {
  await page.goto('/aquarium?tier=all&quality=chart');
  await press(page, 'Settings');
  await importFile(page, 'docs/finished-save.json');
  await expect(page.getByRole('dialog', { name: 'Import this save?' })).toContainText('by 128 species');
  await press(page, 'Replace');
  expect((await readSave(page)).state).toEqual(
    JSON.parse(readFileSync('docs/finished-save.json', 'utf8')).state,
  );
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByRole('main')).toContainText(/128\s*(\/|of)\s*128/);
});

test('a truncated save gives way to its backup, and downloads byte for byte, then and later @slow', async ({
  page,
}) => {
  await startWith(page, state);
  await page.goto('/rods');
  await page.getByRole('button', { name: /^Upgrade Reedcutter/ }).click();
  const good = await storedText(page);
  const cut = good.slice(0, 150);
  await reloadWith(page, cut);

  await expect(page.getByRole('alert')).toContainText(
    /^Your fish are safe.*damaged: it is cut short.*last good backup/,
  );
  expect(await downloadBy(page, 'Download it')).toBe(cut);
  expect(await storedText(page)).toBe(good);
  await press(page, 'Dismiss');
  await page.reload();
  await press(page, 'Settings');
  expect(await downloadBy(page, 'Download damaged save')).toBe(cut);
});

test('a save from a newer version is untouched by a catch, and Update loads the game again @slow', async ({
  page,
}) => {
  const newer = '{ "version": 2, "state": { "pearls": 4 } }';
  await openChart(page, { assist: 'on' });
  await reloadWith(page, newer);
  await expect(page.getByRole('img', { name: /chart/ })).toBeVisible();
  await expect(page.getByRole('alert')).toContainText('newer version');
  await landFish(page);
  await Promise.all([page.waitForEvent('load'), press(page, 'Update')]);
  expect(await storedText(page)).toBe(newer);
  expect(JSON.parse(await storedText(page, 'cast-into-the-deep/interim')).state.tank).toHaveLength(1);
});

test('with the quota used up the backup gives way, and then leaving asks first', async ({ page }) => {
  await startWith(page, { ...state, points: 1000 });
  await page.goto('/rods');
  const upgrade = page.getByRole('button', { name: /^Upgrade Reedcutter/ });
  await upgrade.waitFor();
  await fillStorage(page);
  await upgrade.click();
  expect((await readSave(page)).state.rods).toEqual({ reedcutter: 3 });

  await fillStorage(page);
  await press(page, 'Settings');
  await page.getByRole('slider', { name: 'Music' }).press('ArrowLeft');
  await press(page, 'Close');
  await press(page, 'Dismiss');
  await expect(page.getByText('Not saved', { exact: true })).toBeInViewport();
  const [question] = await Promise.all([page.waitForEvent('dialog'), page.close({ runBeforeUnload: true })]);
  expect(question.type()).toBe('beforeunload');
  await question.accept();
});

test('with the quota used up a catch counts, and is stored once there is room @slow', async ({ page }) => {
  await startWith(page, state);
  await openChart(page, { assist: 'on' });
  await page.evaluate(() => localStorage.removeItem('cast-into-the-deep/backup'));
  const makeRoom = await fillStorage(page);
  const { points, score } = await landFish(page);
  expect(points).toBe(state.points + score);
  const notice = page.getByRole('alert').filter({ hasText: 'storage is full' });
  await expect(notice).toBeVisible();
  expect((await readSave(page)).state).toEqual(state);

  await makeRoom();
  await expect(notice).toBeHidden();
  expect((await readSave(page)).state).toMatchObject({ points, tank: [state.tank[0], { cursed: false }] });
});

test('in a browser set to block site data a catch counts, and can be exported @slow', async ({
  launchOptions,
  baseURL,
  watch,
}, { outputDir }) => {
  const BLOCK = 2;
  mkdirSync(join(outputDir, 'Default'), { recursive: true });
  writeFileSync(
    join(outputDir, 'Default', 'Preferences'),
    JSON.stringify({ profile: { default_content_setting_values: { cookies: BLOCK } } }),
  );
  const browser = watch(await chromium.launchPersistentContext(outputDir, { ...launchOptions, baseURL }));
  const page = await browser.newPage();
  await page.goto('/fishing?quality=chart&seed=6');
  await expect(page.getByRole('img', { name: /chart/ })).toBeVisible();
  await expect(storedText(page)).rejects.toThrow('SecurityError');
  await expect(page.getByRole('alert')).toContainText('blocking storage');

  const { points, score } = await landFish(page);
  expect(points).toBe(score);
  expect(JSON.parse(await downloadBy(page, 'Export')).state).toMatchObject({
    points,
    tank: [{ cursed: false }],
  });
  await browser.close();
});

test('a catch asks for persistent storage, and a refusal suggests an export once she is off the lake @slow', async ({
  page,
}) => {
  // Seven species, none of which lives in the first water.
  const ids = ['brown-trout', 'barbel', 'walleye', 'burbot', 'wahoo', 'sailfish', 'swordfish'];
  await startWith(page, { species: Object.fromEntries(ids.map((id) => [id, { caught: 1 }])) });
  await page.addInitScript(() => {
    const { persist } = StorageManager.prototype;
    StorageManager.prototype.persist = function () {
      return (window.answer = persist.call(this));
    };
  });
  await openChart(page, { assist: 'on' });
  expect(await page.evaluate(() => window.answer)).toBeUndefined();
  await landFish(page);
  expect(await page.evaluate(() => window.answer)).toBe(false);

  const suggestion = page.getByRole('status').filter({ hasText: 'You have 8 species' });
  await expect(suggestion).toBeHidden();
  await page.getByRole('link', { name: 'Rod Upgrades' }).first().click();
  await expect(suggestion).toBeVisible();
  expect(JSON.parse(await downloadBy(page, 'Export')).state.tank).toHaveLength(1);
  await expect(suggestion).toBeHidden();
});
