import type { ReactElement } from 'react';
import type { Silhouettes } from './useSilhouettes';

interface Props {
  species: string;
  silhouettes: Silhouettes;
}

/** A species' outline, on a page that does not wait for the anatomy: an empty frame until that has loaded. */
export function LateSilhouette({ species, silhouettes }: Props): ReactElement {
  const shape = silhouettes.kind === 'ready' ? silhouettes.silhouetteOf(species) : null;
  return (
    <svg viewBox={shape ? `0 0 ${shape.width} ${shape.height}` : undefined} aria-hidden="true">
      <path d={shape?.path} />
    </svg>
  );
}
