// Takes a filmed Landing from stop to stop.
import { takeClock } from './clock.js';

export async function stopsOf(page) {
  const chapters = page.locator('section[data-stop]');
  await chapters.first().waitFor();
  return chapters.evaluateAll((all) => all.map(({ dataset }) => dataset.stop));
}

/** Scrolls until its chapter is `past` screens beyond the middle, and lets the camera arrive. */
export async function scrollToStop(page, stop, past = 0) {
  const clock = await takeClock(page);
  const isFirst = await page.evaluate(() => scrollY === 0);
  await page.locator(`[data-stop=${stop}]`).evaluate((chapter, past) => {
    const { top, height } = chapter.getBoundingClientRect();
    scrollBy(0, top + (height - innerHeight) / 2 + past * innerHeight);
    // The page would hear of it only in real time.
    dispatchEvent(new Event('scroll'));
  }, past);
  await clock.wait(1);
  // The first scroll fetches what is below the surface.
  if (isFirst) await page.waitForTimeout(1000);
  await clock.wait(2);
}
