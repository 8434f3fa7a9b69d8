import { useMemo, type ReactElement } from 'react';
import { specimenOf, type Specimen } from '@/anatomy/specimen';
import { inkPlates } from '@/chart/inkPlates';
import { useSettings } from '@/save/settings';

/** Room round the fish for its outline and its lights, in body units. */
const MARGIN = 3;
/** A print is at least this many times as fine as a CSS pixel, for the sake of a saved picture. */
const LEAST_DENSITY = 1.5;

function print({ bounds, plates }: Specimen, pixels: number): string | undefined {
  const unit = pixels / (bounds.width + 2 * MARGIN);
  const canvas = document.createElement('canvas');
  canvas.width = pixels;
  canvas.height = Math.ceil((bounds.height + 2 * MARGIN) * unit);
  // This keeps the work off the GPU, which here is absent, failing or emulated.
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (!pen) return undefined;
  pen.setTransform(unit, 0, 0, unit, (MARGIN - bounds.left) * unit, (MARGIN - bounds.top) * unit);
  inkPlates(pen, plates);
  return canvas.toDataURL();
}

interface Props {
  species: string;
  cursed: boolean;
  /** In CSS pixels. */
  width: number;
}

/** A specimen as a bitmap. Each is a hundred clipped paths, and a crowd of those takes a browser seconds to paint. */
export function Print({ species, cursed, width }: Props): ReactElement {
  const gentle = useSettings(({ dread }) => dread === 'reduced');
  // By powers of two, so that a resized window seldom prints it again.
  const pixels = 2 ** Math.ceil(Math.log2(Math.max(width, 1) * Math.max(devicePixelRatio, LEAST_DENSITY)));
  const href = useMemo(
    () => print(specimenOf(species, cursed, gentle), pixels),
    [species, cursed, gentle, pixels],
  );
  return (
    <svg aria-hidden="true">
      <image href={href} width="100%" height="100%" />
    </svg>
  );
}
