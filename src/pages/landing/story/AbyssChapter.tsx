import type { ReactElement } from 'react';
import { tierOf, TIERS } from '@/catalogue/tiers';
import { formatCount } from '@/ui/format';
import { Chapter } from './Chapter';

const ABYSS = tierOf(TIERS.length);

export function AbyssChapter(): ReactElement {
  return (
    <Chapter
      label={ABYSS.name}
      title={`${formatCount(ABYSS.depthM[1])} metres down`}
      side="left"
      stop="abyss"
    >
      <p>
        Each water is deeper than the last. Below the reach of the moon, the only lights are your lantern and
        the things that come to look at it.
      </p>
    </Chapter>
  );
}
