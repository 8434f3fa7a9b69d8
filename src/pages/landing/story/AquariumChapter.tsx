import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { SPECIES_TOTAL } from '@/catalogue/tiers';
import { caughtOverall } from '@/save/collection';
import { useProgress } from '@/save/progress';
import { FlowLines } from '../FlowLines';
import { Chapter } from './Chapter';

export function AquariumChapter(): ReactElement {
  const caught = useProgress(({ progress }) => caughtOverall(progress));
  return (
    <Chapter
      label="The aquarium"
      title="Keep what you land"
      side="right"
      stop="twilight"
      art={<FlowLines from="M-10 620C300 720 480 200 1000 -20" to="M-10 760C380 800 560 300 1200 -20" />}
    >
      <p>
        You hold each catch at its true size: in one hand, across your arms, or alongside the skiff. Every
        fish you keep swims on in your own tank, where you can come close enough to see its gills.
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
