import { expect, test, WITHOUT_GPU } from '../fixtures.js';
import { axeFaults, hudFaults, layoutFaults, sweep } from './checks.js';
import { contrastFaults } from './contrast.js';
import { focusFaults } from './focus.js';
import { LAPTOP, PHONE, PHONES, SCREENS, showOn, TABLET } from './screens.js';
import { TOURS, visit } from './tours.js';

test.use({ viewport: { width: PHONE.width, height: PHONE.height }, ...WITHOUT_GPU });

const QUICK_TOURS = ['a first visit', 'a first outing'];

// A first visit ends at an address that has no page.
test.beforeEach(({ expectedErrors }, { title }) => {
  if (title.startsWith('a first visit')) expectedErrors.push(/status of 404/);
});

/** Takes the tour, and lists what `examine(options)` finds in each of its states. */
async function faultsOn(page, tour, examine) {
  const faults = [];
  await TOURS[tour](page, async (state, options = {}) => {
    faults.push(...(await examine(options)).map((fault) => `${state}: ${fault}`));
  });
  return faults;
}

const layoutOn = (page, screens, { hud }) =>
  sweep(page, screens, async (screen) => [
    ...(await layoutFaults(page, screen)),
    ...(hud && PHONES.includes(screen) ? await hudFaults(page, screen) : []),
  ]);

for (const tour of QUICK_TOURS)
  test(`${tour} fits a laptop, a tablet and a phone, and passes axe`, async ({ page }) => {
    const examine = async (options) => [
      ...(await layoutOn(page, [LAPTOP, TABLET, PHONE], options)),
      ...(await axeFaults(page)),
    ];
    expect(await faultsOn(page, tour, examine)).toEqual([]);
  });

test('a link moves the focus to the new heading, and a dialog gives it back', async ({ page }) => {
  await visit(page, '/rods?quality=chart');
  for (const name of ['Aquarium', 'Fishing', 'Rod Upgrades']) {
    await page.getByRole('navigation').getByRole('link', { name }).press('Enter');
    await expect(page.getByRole('heading', { level: 1, name })).toBeFocused();
    await expect(page).toHaveTitle(new RegExp(name));
  }
  const settings = page.getByRole('button', { name: 'Settings' });
  await settings.press('Enter');
  await page.getByRole('dialog').press('Escape');
  await expect(settings).toBeFocused();
});

test('each check finds a fault that is put there for it', async ({ page }) => {
  await page.setContent(`
    <p style="width: 40px; overflow: hidden; white-space: nowrap">Too long a line</p>
    <p>Below</p> <p style="margin-top: -34px">Above</p>
    <p>Hidden</p> <div style="position: relative; height: 30px; margin-top: -40px; background: black"></div>
    <p style="color: #aaa">Faint</p>
    <button style="outline: none">Tiny</button> <button tabindex="-1">Skipped</button> <input>`);
  await showOn(page, PHONE);
  const faults = [
    ...(await layoutFaults(page, PHONE)),
    ...(await contrastFaults(page)),
    ...(await focusFaults(page)),
    ...(await axeFaults(page)),
  ].join('\n');
  for (const fault of [
    '“Too long a line” is cut',
    '“Below” overlaps “Above”',
    '“Hidden” is covered',
    '[Tiny] is under 44 px',
    '“Faint” has a contrast of 2.3',
    '[Tiny] does not show its focus',
    '[Skipped] cannot be reached',
    'label: <input',
  ])
    expect(faults).toContain(fault);
});

for (const tour of Object.keys(TOURS))
  test(`${tour} fits every screen, passes axe and works by Tab @slow`, async ({ page }) => {
    const examine = async (options) => [
      ...(await layoutOn(page, SCREENS, options)),
      ...(await sweep(page, [LAPTOP], async () => [
        ...(await axeFaults(page)),
        ...(await focusFaults(page)),
      ])),
    ];
    expect(await faultsOn(page, tour, examine)).toEqual([]);
  });
