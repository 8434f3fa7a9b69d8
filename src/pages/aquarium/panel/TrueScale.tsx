import type { ReactElement } from 'react';
import { silhouetteOf } from '@/anatomy/silhouette';
import type { Species } from '@/catalogue/types';
import { isRay, lengthText } from '../words';
import styles from './TrueScale.module.css';

const HER_HEIGHT_CM = 170;
/** Her drawing is in centimetres, with the rod's tip at the top. */
const HER = { width: 92, height: 184 };
const GAP_CM = 8;
const UPRIGHT = 1.6;
const FIGURE = [
  // Head, ponytail and neck.
  'M44 14c6 0 10 5 10 11l2 4-2 1c0 5-3 7-7 7v6h-8v-9c-4-3-5-7-5-11 0-5 4-9 10-9z',
  'M38 17c-3-7-13-6-16 2-3 9 1 18-4 29-2 5-5 8-8 11 10-2 18-10 19-22 0-7 0-13 6-15z',
  // Cape.
  'M37 42c-9 2-12 10-14 24-3 20-9 42-21 62 7-2 11-1 15 3 4-4 9-5 14-3l8-60z',
  // Cuirass, skirt and legs.
  'M37 41h11c7 1 11 4 11 10l-3 4c3 5 1 10-3 12-2 5-3 9-2 13 6 8 9 20 11 32l-6 1c1 9 1 18 0 27 1 12-1 24-2 35l10 6v3H46c1-14 0-28 1-43l-4-26-5 26c-1 14-4 25-6 35l5 5v3H23c2-15 2-30 6-45l2-27-5-2c2-12 5-22 10-30 0-8-4-16-5-26-2-7 0-12 6-13z',
  // Arm, and the rod that it stands on the ground.
  'M52 47c6 5 7 14 10 21l12-3c4-2 7 1 6 4s-4 4-7 3l-13 4c-4 0-6-7-11-19z',
  'M74 184l2-118c1-26 5-48 14-66-7 20-11 42-12 66l-1 118z',
];

/** The fish and the angler, drawn to one scale. */
export function TrueScale({ species, lengthCm }: { species: Species; lengthCm: number }): ReactElement {
  const { path, width, height } = silhouetteOf(species.id);
  // A ray is drawn from above and measured across its wings; a seahorse stands upright.
  const scale = lengthCm / (isRay(species) || height > UPRIGHT * width ? height : width);
  const left = HER.width + GAP_CM;
  const top = Math.min((HER.height - height * scale) / 2, HER.height - height * scale);
  const skyline = Math.min(top, 0);
  return (
    <figure className={styles.scale}>
      <svg
        role="img"
        aria-label={`A ${lengthText(lengthCm)} ${species.name} beside the angler, who is ${HER_HEIGHT_CM} cm tall`}
        viewBox={`0 ${skyline} ${left + width * scale} ${HER.height - skyline}`}
        preserveAspectRatio="xMidYMax"
      >
        {FIGURE.map((part) => (
          <path key={part} d={part} />
        ))}
        <path className={styles.fish} d={path} transform={`translate(${left} ${top}) scale(${scale})`} />
      </svg>
      <figcaption>
        <span>True scale</span> <span>She stands {HER_HEIGHT_CM} cm</span>
      </figcaption>
    </figure>
  );
}
