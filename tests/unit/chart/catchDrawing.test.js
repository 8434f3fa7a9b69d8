import { expect, it } from 'vitest';
import { Sketch } from '@/anatomy/drawing/Sketch';
import { formFor } from '@/anatomy/curse';
import { outlinesOf } from '@/anatomy/silhouette';
import { SPECIES, weightKgAt } from '@/catalogue/species';
import { arrange } from '@/pages/fishing/catch/drawn/arrange';
import { HEAD_AT, SHOULDERS } from '@/pages/fishing/catch/drawn/figure';

const [HEAD_RADIUS, LONGEST_REACH] = [12, 78];
const spanOf = (values) => Math.max(...values) - Math.min(...values);

it('every catch is drawn to scale, inside the picture, clear of her face and within her reach', () => {
  const faults = [];
  for (const species of SPECIES) {
    const [sound, deformed] = [false, true].map((cursed) =>
      outlinesOf(new Sketch(formFor(species.id, cursed))).flat(),
    );
    for (const [lengthCm, isAboard, cursed] of [
      [species.minLengthCm, false, false],
      [species.maxLengthCm, true, false],
      [species.maxLengthCm, false, true],
    ]) {
      const outline = cursed ? deformed : sound;
      const caught = { species, cursed, lengthCm, weightKg: weightKgAt(species, lengthCm) };
      const { fish, hands, view, hold } = arrange(caught, isAboard);
      const dots = outline.map(([x, y]) => [fish.left + x * fish.across, fish.top + y * fish.down]);
      const sizes = [0, 1].map((axis) => spanOf(sound.map((dot) => dot[axis])) * Math.abs(fish.across));
      const apart = ([x, y], [otherX, otherY]) => Math.hypot(x - otherX, y - otherY);
      const isInView = ([x, y]) =>
        x >= view.left && x <= view.left + view.width && y >= view.top && y <= view.top + view.height;
      const checks = {
        'is not to scale': sizes.some((size) => Math.abs(size / lengthCm - 1) < 0.002),
        'leaves the picture': [...dots, HEAD_AT].every(isInView),
        'covers her face': dots.every((dot) => apart(dot, HEAD_AT) > HEAD_RADIUS),
        'is out of reach': [SHOULDERS.left, SHOULDERS.right].every(
          (shoulder, side) => apart(shoulder, hands[side].at) < LONGEST_REACH,
        ),
      };
      for (const [fault, holds] of Object.entries(checks))
        if (!holds) faults.push(`${species.id} at ${lengthCm} cm (${hold}, cursed: ${cursed}) ${fault}`);
    }
  }
  expect(faults).toEqual([]);
});
