import { memo, type ReactElement, useId } from 'react';
import type { Ink } from '@/anatomy/drawing/coats';
import { specimenOf } from '@/anatomy/specimen';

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

/** A coloured drawing of a species that needs no WebGL. It is decoration: name the fish in the text beside it. */
export const FishSpecimen = memo(function FishSpecimen({
  species,
  cursed = false,
  className,
}: Props): ReactElement {
  const id = useId();
  const { bounds, plates } = specimenOf(species, cursed);
  const box = {
    x: bounds.left - MARGIN,
    y: bounds.top - MARGIN,
    width: bounds.width + 2 * MARGIN,
    height: bounds.height + 2 * MARGIN,
  };
  return (
    <svg
      className={className}
      width="100%"
      viewBox={Object.values(box).join(' ')}
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden="true"
    >
      <filter id={id} filterUnits="userSpaceOnUse" colorInterpolationFilters="sRGB" {...box}>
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
    </svg>
  );
});
