import { expect, test } from 'vitest';
import { Random } from '@/maths/random';
import { placeCue } from '@/pages/fishing/hud/placeCue';

const CUE = { width: 170, height: 60 };
const SCREENS = [
  [320, 568],
  [375, 740],
  [740, 360],
  [960, 580],
  [1280, 720],
];

const boxAt = (x, y, width, height) => ({
  left: x - width / 2,
  top: y - height / 2,
  right: x + width / 2,
  bottom: y + height / 2,
});
const meets = (one, other) =>
  one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;

test.each(SCREENS)(
  'at %ix%i the cue stays on the screen, and off the fish, the angler and the cover',
  (width, height) => {
    const random = new Random(width);
    const field = { left: 8, top: 44, right: width - 8, bottom: height - 80 };
    const least = Math.min(width, height);
    let slot;
    for (let trial = 0; trial < 500; trial++) {
      const length = random.between(0.08, 0.45) * least;
      const fish = boxAt(
        random.between(0.3, 0.6) * width,
        random.between(0.4, 0.7) * height,
        length,
        length / 3,
      );
      const angler = boxAt(random.between(0.1, 0.4) * width, 0.25 * height, 0.08 * least, 0.25 * least);
      const cover = { left: 0.85 * width, right: width, top: fish.top - 70, bottom: fish.bottom + 70 };
      const place = placeCue(CUE, field, fish, [angler, cover], { slot });
      const cue = boxAt(
        place.left + CUE.width / 2,
        place.top + CUE.height / 2,
        CUE.width - 2,
        CUE.height - 2,
      );
      slot = place.slot;
      expect([fish, angler, cover].filter((box) => meets(cue, box))).toEqual([]);
      expect(
        Math.min(
          cue.left - field.left,
          cue.top - field.top,
          field.right - cue.right,
          field.bottom - cue.bottom,
        ),
      ).toBeGreaterThanOrEqual(0);
    }
  },
);

test('it keeps its side of a fish that drifts', () => {
  const field = { left: 0, top: 0, right: 1280, bottom: 620 };
  const slots = new Set();
  let slot;
  for (let x = 400; x < 900; x += 10) {
    ({ slot } = placeCue(CUE, field, boxAt(x, 360 + 60 * Math.sin(x / 40), 200, 60), [], { slot }));
    slots.add(slot);
  }
  expect(slots.size).toBe(1);
});
