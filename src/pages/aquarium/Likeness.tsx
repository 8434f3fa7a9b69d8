import type { ReactElement } from 'react';
import { Boundary } from '@/ui/Boundary';
import { FishSilhouette } from '@/ui/FishSilhouette';

/** An empty outline, for a fish that cannot be drawn or built. */
export function MissingFish(): ReactElement {
  return (
    <svg
      viewBox="0 0 60 28"
      aria-hidden="true"
      fill="none"
      stroke="currentColor"
      strokeDasharray="3 3"
      strokeLinejoin="round"
    >
      <path d="M2 14Q22-4 45 12L58 4Q54 14 58 24L45 16Q22 32 2 14Z" fill="none" />
    </svg>
  );
}

/** One species that cannot be drawn must not take the page with it. */
export function Outline({ species, cursed }: { species: string; cursed?: boolean }): ReactElement {
  return (
    <Boundary key={species} fallback={<MissingFish />}>
      <FishSilhouette species={species} cursed={cursed} />
    </Boundary>
  );
}
