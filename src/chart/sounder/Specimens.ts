import { silhouetteOf } from '@/anatomy/silhouette';
import { specimenOf } from '@/anatomy/specimen';
import type { Specimen } from '@/game/fish/types';
import { clamp } from '@/maths/scalar';
import { isDreadGentle } from '@/save/settings';
import { inkPlates } from '../inkPlates';
import { keepBitmap } from '../keepBitmap';
import { INK, shapeOf, type Pen } from '../pen';

/** A bitmap's pixels along the fish: for each metre of the largest of its kind, and at least and at most. */
const DETAIL = { perMetre: 260, least: 180, most: 720 };
/** Room round the fish for its outline and its lights, in body units. */
const MARGIN = 3;

/** From here the water and its fish are both nearly black, so the fish are printed lighter. */
const DARK_FROM_TIER = 7;

const keyOf = ({ species, cursed }: Specimen): string =>
  `${species.id} ${cursed} ${cursed && isDreadGentle()}`;

function print({ species, cursed }: Specimen): HTMLCanvasElement {
  const { bounds, plates } = specimenOf(species.id, cursed, isDreadGentle());
  const pixels = clamp((DETAIL.perMetre * species.maxLengthCm) / 100, DETAIL.least, DETAIL.most);
  const unit = pixels / Math.max(bounds.width, bounds.height);
  const bitmap = Object.assign(document.createElement('canvas'), {
    width: Math.ceil((bounds.width + 2 * MARGIN) * unit),
    height: Math.ceil((bounds.height + 2 * MARGIN) * unit),
  });
  const pen = bitmap.getContext('2d') as Pen;
  pen.setTransform(unit, 0, 0, unit, (MARGIN - bounds.left) * unit, (MARGIN - bounds.top) * unit);
  inkPlates(pen, plates);
  if (species.tier >= DARK_FROM_TIER) {
    pen.resetTransform();
    pen.globalCompositeOperation = 'screen';
    pen.drawImage(bitmap, 0, 0);
  }
  return bitmap;
}

/** The drawn specimens of one water's fish, as bitmaps. */
export class Specimens {
  private readonly bitmaps = new Map<string, HTMLCanvasElement>();

  /** Prints the first that is lacking. One a frame spreads the work, which is done before the first cast as a rule. */
  prepare(fish: readonly Specimen[]): void {
    const lacking = fish.find((each) => !this.bitmaps.has(keyOf(each)));
    if (lacking) keepBitmap(this.bitmaps, keyOf(lacking), print(lacking));
  }

  /** Draws a fish `length` long, facing left with its snout at the pen's origin. Until it is printed, it is a silhouette. */
  draw(pen: Pen, fish: Specimen, length: number): void {
    // What a curse adds goes beyond its length.
    const sound = silhouetteOf(fish.species.id);
    const { path, left, top, width, height } = silhouetteOf(fish.species.id, fish.cursed);
    const bitmap = this.bitmaps.get(keyOf(fish));
    const unit = length / Math.max(sound.width, sound.height);
    pen.scale(unit, unit);
    pen.translate(left - sound.left, top);
    if (bitmap) {
      pen.drawImage(bitmap, -MARGIN, -MARGIN, width + 2 * MARGIN, height + 2 * MARGIN);
    } else {
      pen.fillStyle = fish.cursed ? INK.rose : INK.pearl;
      pen.fill(shapeOf(path));
    }
  }
}
