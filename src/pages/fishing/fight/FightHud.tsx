import type { ReactElement } from 'react';
import type { Specimen } from '@/game/fish/types';
import { Cue } from './Cue';
import { FightGauge } from './FightGauge';

/** All that is read in a fight: the cue by the fish, and the gauge along the bottom. */
export function FightHud({ hooked, className }: { hooked: Specimen; className: string }): ReactElement {
  return (
    <section className={className} aria-label="Fight">
      <Cue />
      <FightGauge hooked={hooked} />
    </section>
  );
}
