import type { ReactElement } from 'react';
import { tierOf, TIERS } from '@/catalogue/tiers';
import { formatIn } from '@/ui/format';
import { Chapter } from './Chapter';

const ABYSS = tierOf(TIERS.length);

export function AbyssChapter(): ReactElement {
  const [depth, unit] = formatIn(ABYSS.depthM[1], 'm');
  return (
    <Chapter
      label={ABYSS.name}
      title={`${depth} ${unit === 'm' ? 'metres' : 'feet'} down`}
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
