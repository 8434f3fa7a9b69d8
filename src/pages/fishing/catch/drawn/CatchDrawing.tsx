import { memo, useId, type ReactElement, type Ref } from 'react';
import { WATER_COLOURS } from '@/catalogue/colours';
import { tierOf } from '@/catalogue/tiers';
import type { Catch } from '@/game/fight/types';
import type { HoldKind } from '@/play/view/hold';
import { SpecimenPlates } from '@/ui/FishSpecimen';
import { Arm } from './Arm';
import { arrange } from './arrange';
import { BEHIND, BODY, HEAD, HEAD_AT, SHOULDERS, SKIFF } from './figure';
import { HANDS } from './limbs';
import { Night, Shallows } from './Night';
import { Parts } from './Parts';

const HELD: Record<HoldKind, string> = {
  hand: 'on her hand',
  arms: 'across her arms',
  alongside: 'afloat beside her',
};
/** Degrees that she bows her head to it. */
const BOW: Record<HoldKind, number> = { hand: -4, arms: -7, alongside: -11 };

interface Props {
  ref: Ref<SVGSVGElement>;
  fish: Catch;
  tier: number;
  isAboard: boolean;
}

/** The angler and her catch, to one scale. It takes nothing from a stylesheet, so that it can be saved as it is. */
export const CatchDrawing = memo(function CatchDrawing({ ref, fish, tier, isAboard }: Props): ReactElement {
  const aboveWater = useId();
  const { hold, fish: place, hands, waterline, view } = arrange(fish, isAboard);
  const night = { view, waterline, palette: WATER_COLOURS[tierOf(tier).id].tank };
  return (
    <svg
      ref={ref}
      role="img"
      aria-label={`The angler with the ${fish.species.name} ${HELD[hold]}, drawn to scale`}
      viewBox={`${view.left} ${view.top} ${view.width} ${view.height}`}
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      <Night {...night} />
      <clipPath id={aboveWater}>
        <rect x="-100" y="-200" width="200" height={waterline + 202} />
      </clipPath>
      <g clipPath={`url(#${aboveWater})`}>
        <Parts parts={BEHIND} />
        <Parts parts={BODY} />
      </g>
      <Parts parts={HEAD} transform={`translate(${HEAD_AT}) rotate(${BOW[hold]} 0 9)`} />
      {isAboard && <Parts parts={SKIFF} transform={`translate(0 ${waterline})`} />}
      <Arm shoulder={SHOULDERS.left} hand={hands[0]} />
      <Arm shoulder={SHOULDERS.right} hand={hands[1]} />
      <g transform={`matrix(${place.across} 0 0 ${place.down} ${place.left} ${place.top})`}>
        <SpecimenPlates species={fish.species.id} cursed={fish.cursed} />
      </g>
      {hands.map(({ grip, at }, side) => (
        <Parts key={side} parts={HANDS[grip].over} transform={`translate(${at})`} />
      ))}
      <Shallows {...night} />
    </svg>
  );
});
