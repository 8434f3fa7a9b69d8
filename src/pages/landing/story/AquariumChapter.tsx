import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { SPECIES_TOTAL } from '@/catalogue/tiers';
import { caughtOverall } from '@/save/collection';
import { useProgress } from '@/save/progress';
import { FlowLines } from '../FlowLines';
import { Chapter } from './Chapter';
import { DrawnFish, type Placing } from './DrawnFish';

const SWIMMING: Placing[] = [
  { species: 'european-perch', x: 70, y: 16, width: 46, tilt: 6 },
  { species: 'yellowfin-tuna', x: 44, y: 50, width: 88, tilt: -4 },
  { species: 'mahi-mahi', x: 66, y: 84, width: 60, tilt: -9 },
];

export function AquariumChapter({ drawn }: { drawn: boolean }): ReactElement {
  const caught = useProgress(({ progress }) => caughtOverall(progress));
  return (
    <Chapter
      label="The aquarium"
      title="Keep what you land"
      side="right"
      stop="deep"
      art={
        <>
          <FlowLines from="M-10 620C300 720 480 200 1000 -20" to="M-10 760C380 800 560 300 1200 -20" />
          {drawn && <DrawnFish placings={SWIMMING} />}
        </>
      }
    >
      <p>
        Every fish you keep swims on in your own tank, with the length and weight it had on the line. Come
        close enough to see its gills, or stand back and watch the whole collection turn.
      </p>
      {caught > 0 && (
        <p>
          <b className="gold">
            {caught} of {SPECIES_TOTAL}
          </b>{' '}
          species caught so far.
        </p>
      )}
      <Link to="/aquarium" className="capsule">
        Visit the tank
      </Link>
    </Chapter>
  );
}
