/** Safe-area insets: top, right, bottom, left. */
const NO_INSETS = [0, 0, 0, 0];

const screen = (width, height, insets = NO_INSETS) => ({ name: `${width}x${height}`, width, height, insets });

export const PHONE = screen(375, 667);
export const TABLET = screen(768, 1024);
export const LAPTOP = screen(1280, 720);

export const PHONES = [
  screen(320, 568),
  PHONE,
  screen(390, 844, [47, 0, 34, 0]),
  screen(568, 320),
  screen(667, 375),
  screen(844, 390, [0, 47, 21, 47]),
];

export const SCREENS = [
  ...PHONES,
  TABLET,
  screen(1024, 600),
  screen(1024, 768, [24, 0, 20, 0]),
  LAPTOP,
  screen(1366, 641),
  screen(1920, 1080),
  // A laptop and a desktop at 200% zoom.
  screen(640, 360),
  screen(960, 540),
];

/** Runs in the page. An observer reports in the next frame, even while the game's clock is stopped. */
async function settle() {
  await document.fonts.ready;
  // A catch's buttons take no press in its first moment.
  while (document.querySelector('[data-settled=false]'))
    await new Promise((resolve) => setTimeout(resolve, 50));
  // One frame measures, and the next shows what React made of it.
  for (let frame = 0; frame < 2; frame++) {
    await new Promise((resolve) => {
      const observer = new ResizeObserver(() => setTimeout(resolve, 0, observer.disconnect()));
      observer.observe(document.documentElement);
    });
  }
  for (const animation of document.getAnimations())
    animation[Number.isFinite(animation.effect.getComputedTiming().endTime) ? 'finish' : 'pause']();
}

const sessions = new WeakMap();

export async function showOn(page, { width, height, insets: [top, right, bottom, left] }) {
  if (!sessions.has(page)) sessions.set(page, await page.context().newCDPSession(page));
  await sessions
    .get(page)
    .send('Emulation.setSafeAreaInsetsOverride', { insets: { top, right, bottom, left } });
  await page.setViewportSize({ width, height });
  await page.evaluate(settle);
}
