import { fullTank, sampleState } from '../sampleSaves.js';
import { keepFrame } from './film.js';

const SCREENS = { desktop: { width: 1280, height: 720 }, phone: { width: 375, height: 740 } };
const COUNTS = [3, 40, 128, 500];
/** A sunlit gallery, a dark one, and the one for all, each with a save of so many fish. */
const GALLERIES = {
  5: (fish) => sampleState({ fish, species: 16, first: 64, stride: 5 }),
  7: (fish) => sampleState({ fish, species: 16, first: 96, stride: 5 }),
  all: (fish) => (fish > 128 ? fullTank() : sampleState({ fish, species: 128, stride: 45 })),
};
const LATER = { frames: 4, seconds: 20 };
const FEEDING = { frames: 6, seconds: 0.8 };

async function swim(page, seconds) {
  for (let left = seconds; left > 0; left -= 0.25)
    await page.evaluate((step) => window.tick(step), Math.min(left, 0.25));
}

async function resize(page, screen) {
  await page.setViewportSize(screen);
  await page.waitForFunction(
    (width) => document.querySelector('canvas[data-engine]').clientWidth === width,
    screen.width,
    { polling: 50 },
  );
}

/** The picture must hold as the fish swim. */
async function later(studio, page) {
  const pictures = [];
  for (let frame = 0; frame < LATER.frames; frame++) {
    await swim(page, LATER.seconds);
    pictures.push(await keepFrame(page));
  }
  await studio.sheet(`tank-later-${studio.quality}`, pictures, 2);
}

async function feeding(studio, page) {
  await page.getByRole('button', { name: 'Feed' }).dispatchEvent('click');
  const pictures = [];
  for (let frame = 0; frame < FEEDING.frames; frame++) {
    await swim(page, FEEDING.seconds);
    pictures.push(await keepFrame(page));
  }
  await studio.sheet(`tank-feeding-${studio.quality}`, pictures, 2);
}

/** For each of three galleries, a sheet of 3, 40, 128 and 500 fish on both screens. Low quality lets 150 swim. Also a feeding, and the full tank later on. */
export async function tank(studio) {
  for (const [gallery, stock] of Object.entries(GALLERIES)) {
    const pictures = [];
    for (const count of COUNTS) {
      await studio.film(
        `/aquarium?tier=${gallery}`,
        { ...SCREENS.desktop, state: stock(count) },
        async (page) => {
          await swim(page, 2);
          pictures.push(await keepFrame(page));
          if (gallery === '5' && count === 40) await feeding(studio, page);
          if (gallery === 'all' && count === 500) await later(studio, page);
          await resize(page, SCREENS.phone);
          await swim(page, 2);
          pictures.push(await keepFrame(page));
        },
      );
    }
    await studio.sheet(`tank-${gallery}-${studio.quality}`, pictures, 4);
  }
}
