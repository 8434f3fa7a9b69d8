import type { CSSProperties, ReactElement } from 'react';
import { lerp } from '@/maths/scalar';
import type { Resident } from '@/play/stores/gallery';
import { Specimen } from '../Likeness';
import { Placeholder } from '../Placeholder';
import type { Tour } from '../useTour';
import styles from './DrawnTank.module.css';

/** Per cent of the pane: across, down, and the widest a specimen may be there. The roomiest places come first. */
type Berth = readonly [left: number, top: number, width: number];

const ALONE: Berth[] = [[54, 54, 42]];
const FEW: Berth[] = [
  [62, 36, 27],
  [33, 62, 26],
  [62, 72, 23],
];
const SEVERAL: Berth[] = [
  [55, 52, 21],
  [69, 25, 19],
  [28, 62, 19],
  [79, 48, 17],
  [43, 34, 16],
  [48, 79, 16],
  [66, 72, 16],
];
const MANY: Berth[] = [
  [54, 52, 15],
  [66, 20, 14],
  [35, 58, 14],
  [73, 44, 14],
  [49, 31, 13],
  [64, 68, 13],
  [44, 78, 12],
  [19, 66, 11],
  [82, 27, 10],
  [33, 41, 10],
  [58, 40, 7],
  [86, 40, 9],
  [29, 80, 9],
  [59, 87, 9],
  [46, 46, 6],
  [71, 79, 7],
];
export const DRAWN_AT_MOST = MANY.length;
/** As in the 3D tank, lengths are compressed so that a minnow and a shark share one view. */
const COMPRESSION = 0.3;
const SMALLEST_SHARE = 0.55;

function shareOf({ fish }: Resident, longestCm: number): number {
  return lerp(SMALLEST_SHARE, 1, ((1 + fish.lengthCm) / (1 + longestCm)) ** COMPRESSION);
}

export function Specimens({ tour: { residents, chosen, inspect } }: { tour: Tour }): ReactElement {
  const shown = chosen
    ? [chosen]
    : residents.slice(0, DRAWN_AT_MOST).sort((one, other) => other.fish.lengthCm - one.fish.lengthCm);
  const berths = [ALONE, FEW, SEVERAL].find(({ length }) => shown.length <= length) ?? MANY;
  return (
    <ul className={styles.specimens} aria-label="Specimens in the tank" data-close-up={chosen !== null}>
      {shown.map((resident, index) => {
        const { key, species, fish } = resident;
        const [left, top, widest] = berths[index];
        const place = {
          '--left': left,
          '--top': top,
          '--width': widest * shareOf(resident, shown[0].fish.lengthCm),
          '--index': index,
        };
        return (
          <li key={key} style={place as CSSProperties} aria-label={species.name}>
            <div role="presentation" onClick={() => inspect(species, key)}>
              <Specimen
                species={species.id}
                cursed={fish.cursed}
                fallback={<Placeholder species={species} />}
              />
            </div>
          </li>
        );
      })}
    </ul>
  );
}
