import type { ReactElement } from 'react';
import { silhouetteOf } from '@/anatomy/silhouette';
import type { Species } from '@/catalogue/types';
import { formatHeight } from '@/ui/format';
import { isRay, lengthText } from '../words';
import { HER_BOX, HER_HEIGHT_CM, HER_PARTS } from './herFigure';
import styles from './TrueScale.module.css';

const GAP_CM = 8;
/** A fish this many times taller than it is long, as a seahorse is, stands upright. */
const UPRIGHT = 1.6;

/** The fish and the angler, drawn to one scale. */
export function TrueScale({ species, lengthCm }: { species: Species; lengthCm: number }): ReactElement {
  const { path, width, height } = silhouetteOf(species.id);
  // A ray is drawn from above, and measured across its wings.
  const measured = isRay(species) || height > UPRIGHT * width ? height : width;
  const scale = lengthCm / measured;
  const left = HER_BOX.width + GAP_CM;
  // It floats level with her middle, or rests on the ground if it is the taller.
  const headroom = HER_BOX.height - height * scale;
  const top = headroom > 0 ? headroom / 2 : headroom;
  const skyline = Math.min(top, 0);
  return (
    <figure className={styles.scale}>
      <svg
        role="img"
        aria-label={`A ${lengthText(lengthCm)} ${species.name} beside the angler, who is ${formatHeight(HER_HEIGHT_CM)} tall`}
        viewBox={`0 ${skyline} ${left + width * scale} ${HER_BOX.height - skyline}`}
        preserveAspectRatio="xMidYMax"
      >
        {Object.entries(HER_PARTS).map(([part, outline]) => (
          <path key={part} d={outline} />
        ))}
        <path className={styles.fish} d={path} transform={`translate(${left} ${top}) scale(${scale})`} />
      </svg>
      <figcaption>
        <span>True scale</span> <span>She stands {formatHeight(HER_HEIGHT_CM)}</span>
      </figcaption>
    </figure>
  );
}
