import { expect, openChart, readSave, SAVE_KEY, startWith, test } from './fixtures.js';
import { landFish, look } from './player.js';

// The stall is a request, which must reach the test.
test.use({ serviceWorkers: 'block', viewport: { width: 900, height: 600 } });

/**
 * Stalls the tab's whole process once, between reading the save and writing one that holds `mark`, as a busy machine can.
 * `stalled` resolves there, with the function that lets it go on.
 */
async function stallNextWrite(page, mark) {
  let arrive;
  const stalled = new Promise((resolve) => (arrive = resolve));
  await page.route('/stall', (route) => arrive(() => route.fulfill({ body: '' })));
  await page.evaluate(
    ([saveKey, mark]) => {
      const { setItem } = Storage.prototype;
      Storage.prototype.setItem = function (key, text) {
        if (key === saveKey && text.includes(mark)) {
          Storage.prototype.setItem = setItem;
          const request = new XMLHttpRequest();
          request.open('GET', '/stall', false);
          request.send();
        }
        setItem.call(this, key, text);
      };
    },
    [SAVE_KEY, mark],
  );
  return { stalled };
}

/** Runs each tab's `act` until it stalls, so that both have read the same save before either writes. */
async function crossWrites(pages, mark, act) {
  const stalls = await Promise.all(pages.map((page) => stallNextWrite(page, mark)));
  const acts = pages.map(act);
  const releases = await Promise.all(stalls.map(({ stalled }) => stalled));
  return releases.map((release, index) => () => release().then(() => acts[index]));
}

test('two tabs that buy different rods with the same points at the same moment end with one rod', async ({
  context,
}) => {
  const pages = [await context.newPage(), await context.newPage()];
  const rods = { reedcutter: 3, rivermark: 5 };
  await startWith(pages[0], { points: 3000, rods });
  for (const page of pages) await page.goto('/rods');
  const buttons = pages.map((page, index) =>
    page.getByRole('button', { name: [/^Buy Ironwake/, /^Buy Stillwater/][index] }),
  );
  const prices = [];
  for (const button of buttons) {
    prices.push(Number((await button.getAttribute('aria-label')).replace(/\D/g, '')));
  }

  const finishers = await crossWrites(pages, 'rods', (_, index) => buttons[index].click());
  await Promise.all(finishers.map((finish) => finish()));

  const ownedIn = (page) => page.getByRole('button', { name: /^Upgrade (Ironwake|Stillwater)/ });
  await expect(async () => {
    const [save, otherSave] = await Promise.all(pages.map(readSave));
    expect(otherSave).toEqual(save);
    expect(Object.values(save.tabs)).toEqual([1, 1]);
    expect([
      [{ ...rods, ironwake: 1 }, 3000 - prices[0]],
      [{ ...rods, stillwater: 1 }, 3000 - prices[1]],
    ]).toContainEqual([save.state.rods, save.state.points]);
    const name = save.state.rods.ironwake ? /Ironwake/ : /Stillwater/;
    for (const page of pages) await expect(ownedIn(page)).toHaveAccessibleName(name, { timeout: 1000 });
  }).toPass({ timeout: 60_000 });
});

test('two tabs both keep their catches, though one closes in its catch moment and the other writes over it @slow', async ({
  context,
}) => {
  const pages = [await context.newPage(), await context.newPage()];
  for (const page of pages) await openChart(page, { assist: 'on' });
  // Hooking a fish writes the save too, so the stall waits for the write that holds the catch.
  const [finishOne, finishOther] = await crossWrites(pages, 'caughtAt', (page) => landFish(page));

  const first = await finishOne();
  await pages[0].close();
  const second = await finishOther();

  await expect.poll(async () => (await look(pages[1])).points).toBe(first.score + second.score);
  await pages[1].reload();
  expect((await readSave(pages[1])).state.tank).toHaveLength(2);
});

test('closing the tab in the very frame that lands a fish keeps it @slow', async ({ context }) => {
  const elsewhere = await context.newPage();
  await elsewhere.goto('/rods');
  // A page may close only a tab that a page has opened.
  const [page] = await Promise.all([
    context.waitForEvent('page'),
    elsewhere.evaluate(() => void open('/rods', '', 'noopener')),
  ]);
  await openChart(page, { assist: 'on' });
  await elsewhere.close();
  await page.evaluate(function closeOnLanding() {
    if (window.getGameState().phase === 'landed') close();
    else requestAnimationFrame(closeOnLanding);
  });
  await Promise.all([page.waitForEvent('close', { timeout: 120_000 }), landFish(page).catch(() => {})]);

  const reopened = await context.newPage();
  await reopened.goto('/aquarium?quality=chart');
  await expect(
    reopened.getByRole('list', { name: 'Specimens in the tank' }).getByRole('listitem'),
  ).toHaveCount(1);
});
