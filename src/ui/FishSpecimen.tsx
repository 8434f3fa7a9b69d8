import { memo, type ReactElement, useId } from 'react';
import type { Ink } from '@/anatomy/drawing/coats';
import { silhouetteOf } from '@/anatomy/silhouette';
import { specimenOf } from '@/anatomy/specimen';
import { useSettings } from '@/save/settings';

interface Props {
  species: string;
  cursed?: boolean;
  className?: string;
}

/** Room round the fish for a glow, in body units. */
const MARGIN = 3;

function Stroke({
  ink: { path, color, opacity, width, blurred },
  blur,
}: {
  ink: Ink;
  blur: string;
}): ReactElement {
  const paint = width
    ? { fill: 'none', stroke: color, strokeWidth: width, strokeOpacity: opacity }
    : { fill: color, fillOpacity: opacity };
  return <path d={path} {...paint} filter={blurred ? `url(#${blur})` : undefined} />;
}

function boxOf(species: string, cursed: boolean): Record<'x' | 'y' | 'width' | 'height', number> {
  const { left, top, width, height } = silhouetteOf(species, cursed);
  return { x: left - MARGIN, y: top - MARGIN, width: width + 2 * MARGIN, height: height + 2 * MARGIN };
}

/** The fish alone, in its own units, for a drawing that places it. */
export function SpecimenPlates({ species, cursed }: { species: string; cursed: boolean }): ReactElement {
  const id = useId();
  const gentle = useSettings(({ dread }) => dread === 'reduced');
  const { plates } = specimenOf(species, cursed, gentle);
  return (
    <>
      <filter
        id={id}
        filterUnits="userSpaceOnUse"
        colorInterpolationFilters="sRGB"
        {...boxOf(species, cursed)}
      >
        <feGaussianBlur stdDeviation="0.8" />
      </filter>
      {plates.map(({ outline, inks }, plate) => (
        <g key={plate} clipPath={outline && `url(#${id}-${plate})`}>
          {outline && (
            <clipPath id={`${id}-${plate}`}>
              <path d={outline} />
            </clipPath>
          )}
          {inks.map((ink, index) => (
            <Stroke key={index} ink={ink} blur={id} />
          ))}
        </g>
      ))}
    </>
  );
}

/** A coloured drawing of a species that needs no WebGL. It is decoration: name the fish in the text beside it. */
export const FishSpecimen = memo(function FishSpecimen({
  species,
  cursed = false,
  className,
}: Props): ReactElement {
  return (
    <svg
      className={className}
      width="100%"
      viewBox={Object.values(boxOf(species, cursed)).join(' ')}
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden="true"
    >
      <SpecimenPlates species={species} cursed={cursed} />
    </svg>
  );
});
