import { describe, expect, it } from 'vitest';
import { formOf } from '@/anatomy/form';
import { silhouetteOf } from '@/anatomy/silhouette';
import { FORMS } from '@/anatomy/species';
import { flankOf, maskOf, outlineDifference, skinDifference } from './likeness';

/** An outline this close is the same shape, however it is coloured. */
const SAME_OUTLINE = 0.06;
/** Two species may be this close in outline or in skin, but not in both. */
const SIMILAR = { outline: 0.15, skin: 0.1 };

const portraitOf = (id, form = formOf(id), silhouette = silhouetteOf(id)) => ({
  id,
  mask: maskOf(silhouette),
  flank: flankOf(form),
});

function twinsAmong(portraits) {
  return portraits.flatMap((one, index) =>
    portraits.slice(index + 1).flatMap((other) => {
      const outline = outlineDifference(one.mask, other.mask);
      const skin = skinDifference(one.flank, other.flank);
      const alike = outline < SAME_OUTLINE || (outline < SIMILAR.outline && skin < SIMILAR.skin);
      return alike
        ? [`${one.id} and ${other.id}: outline ${outline.toFixed(3)}, skin ${skin.toFixed(3)}`]
        : [];
    }),
  );
}

describe('near-twins', () => {
  it('are not among the species', () => {
    expect(twinsAmong(Object.keys(FORMS).map((id) => portraitOf(id)))).toEqual([]);
  });

  it('include a fish that is only recoloured', () => {
    const recoloured = portraitOf('impostor', formOf('goldfish'), silhouetteOf('roach'));
    expect(twinsAmong([portraitOf('roach'), recoloured])).toHaveLength(1);
  });

  it('include a fish that is only a little deeper', () => {
    const { path, width, height } = silhouetteOf('roach');
    const deeper = { path: path.replace(/,([\d.]+)/g, (_, y) => `,${y * 1.1}`), width, height: height * 1.1 };
    expect(twinsAmong([portraitOf('roach'), portraitOf('impostor', formOf('roach'), deeper)])).toHaveLength(
      1,
    );
  });
});
