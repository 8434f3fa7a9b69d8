import { useLayoutEffect, type RefObject } from 'react';
import { isMakingForCover } from '@/game/fight/cover';
import { isLeaningAgainst, turnPriceOf } from '@/game/fight/lean';
import { FULL, limitOf } from '@/game/fight/tension';
import type { Fight } from '@/game/fight/types';
import { fightOf } from '@/game/line/state';
import { onFrame } from '@/play/loop';
import { LEAN_TIER } from '@/play/view/advice';
import type { LakeView } from '@/play/view/LakeView';
import { useGame } from '@/play/useGame';
import { formatDistance, unitOf } from '@/ui/format';
import { showShare } from './showShare';

/** What each `data-reading` element shows, and to how many decimal places. */
const READINGS = {
  tension: { of: (fight: Fight) => fight.tension, digits: 0 },
  stamina: { of: (fight: Fight) => Math.ceil(fight.stamina), digits: 0 },
  depth: { of: (_: Fight, { depthM }: LakeView) => depthM, digits: 1 },
  line: { of: (_: Fight, { lineM }: LakeView) => lineM, digits: 1 },
};

export type Reading = keyof typeof READINGS;

/** Rewrites a figure, and the meter that holds it, only when it would read differently. */
function gauge(figure: HTMLElement): (fight: Fight, view: LakeView) => void {
  const { of, digits } = READINGS[figure.dataset.reading as Reading];
  const meter = figure.closest('[role=meter]');
  let shown = NaN;
  return (fight, view) => {
    const value = Math.round(of(fight, view) * 10 ** digits) / 10 ** digits;
    if (value === shown) return;
    shown = value;
    figure.textContent = digits ? formatDistance(value)[0] : String(value);
    meter?.setAttribute('aria-valuenow', figure.textContent);
  };
}

/** What a turn would cost, whenever there may be one to make. */
function priceShown(fight: Fight): number {
  const mayTurn = fight.beat === 'rest' ? fight.tier >= LEAN_TIER : isMakingForCover(fight);
  return fight.course && (mayTurn || isLeaningAgainst(fight)) ? turnPriceOf(fight) : 0;
}

/** Writes the fight into the gauge every frame, past React. */
export function useReadings(readings: RefObject<HTMLElement | null>): void {
  const { session } = useGame();
  const unit = unitOf('m');
  useLayoutEffect(() => {
    const instrument = readings.current;
    if (!instrument) return;
    const gauges = [...instrument.querySelectorAll<HTMLElement>('[data-reading]')].map(gauge);
    const write = (): void => {
      const fight = fightOf(session.world);
      if (!fight) return;
      for (const gauge of gauges) gauge(fight, session.view);
      showShare(instrument, '--tension', fight.tension / FULL);
      const [limit, price] = [limitOf(fight), priceShown(fight)];
      showShare(instrument, '--limit', limit / FULL);
      showShare(instrument, '--price', price / FULL);
      // An ordinary fish seldom needs turning, so at rest its price is no warning.
      const mayNeedTurn = fight.prize || fight.beat !== 'rest';
      instrument.toggleAttribute('data-too-tight', mayNeedTurn && fight.tension + price >= limit);
      showShare(instrument, '--stamina', fight.stamina / fight.fullStamina);
    };
    write();
    return onFrame('hud', write);
  }, [session, readings, unit]);
}
