import type { ReactElement } from 'react';
import { silhouetteOf } from '@/anatomy/silhouette';

interface Props {
  species: string;
  cursed?: boolean;
  className?: string;
}

/** A species' outline in the current colour. It is decoration: name the fish in the text beside it. */
export function FishSilhouette({ species, cursed, className }: Props): ReactElement {
  const { path, width, height } = silhouetteOf(species, cursed);
  return (
    <svg className={className} viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <path d={path} fill="currentColor" />
    </svg>
  );
}
