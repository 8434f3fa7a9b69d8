import { memo, useId, type ReactElement } from 'react';
import type { Rod, RodId } from '@/catalogue/rods';
import styles from './Materials.module.css';
import { Cane, Cork, SAMPLE, SpunMetal, Twill, WoundGlass, Wrap, type Surface } from './surfaces';

type Material = [name: string, finish: string, surface: Surface];

/** In the order of the drawing's callouts. */
const PARTS = [
  { letter: 'A', colour: 'grip' },
  { letter: 'B', colour: 'blank' },
  { letter: 'C', colour: 'fittings' },
] as const;

const MATERIALS: Record<RodId, [grip: Material, blank: Material, guides: Material]> = {
  reedcutter: [
    ['Cork', 'Stacked grip', Cork],
    ['Cane', 'Six-strip blank', Cane],
    ['Brass', 'Turned guides', SpunMetal],
  ],
  rivermark: [
    ['Cork', 'Oiled grip', Cork],
    ['Carbon', '2×2 twill blank', Twill],
    ['Titanium', 'Gilded guides', SpunMetal],
  ],
  ironwake: [
    ['Leather', 'Stitched grip', Wrap],
    ['Carbon', 'Thick-wall blank', Twill],
    ['Bronze', 'Forged guides', SpunMetal],
  ],
  stillwater: [
    ['Cork', 'Pale grip', Cork],
    ['Glass', 'Wound blank', WoundGlass],
    ['Titanium', 'Spun guides', SpunMetal],
  ],
  moonthread: [
    ['Leather', 'Dyed grip', Wrap],
    ['Silk', 'Lacquered blank', Twill],
    ['Titanium', 'Anodised guides', SpunMetal],
  ],
};

const LENS = 'M2 54C2 16 40 2 142 2Q149 2 148 10C144 62 104 82 40 82C14 82 2 72 2 54Z';

/** The rod's grip, blank and guides, up close. */
export const Materials = memo(function Materials({
  rod,
  className,
}: {
  rod: Rod;
  className: string;
}): ReactElement {
  const id = useId();
  return (
    <ul className={`${styles.materials} ${className}`} aria-label={`${rod.name} materials`}>
      {MATERIALS[rod.id].map(([name, finish, Study], index) => (
        <li key={`${rod.id} ${finish}`}>
          <svg viewBox={`0 0 ${SAMPLE.width} ${SAMPLE.height}`} aria-hidden="true">
            <clipPath id={`${id}lens${index}`}>
              <path d={LENS} />
            </clipPath>
            <linearGradient id={`${id}round${index}`} x2=".1" y2="1">
              <stop stopOpacity=".3" />
              <stop offset=".28" stopColor="#fff" stopOpacity=".12" />
              <stop offset=".55" stopOpacity=".05" />
              <stop offset="1" stopOpacity=".6" />
            </linearGradient>
            <g clipPath={`url(#${id}lens${index})`}>
              <Study colour={rod.look[PARTS[index].colour]} />
            </g>
            <path d={LENS} fill={`url(#${id}round${index})`} className={styles.edge} />
          </svg>
          <span className="label">
            {PARTS[index].letter} · {name}
          </span>{' '}
          {finish}
        </li>
      ))}
    </ul>
  );
});
