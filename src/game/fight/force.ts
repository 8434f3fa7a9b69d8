import { isDreadful } from '../night/outing';
import type { World } from '../world';
import { difficultyOf } from './difficulty';
import type { Fight } from './types';

const SPIKES = { cursed: 1.2, dread: 1.2, anchored: 1.45 };
/** A rod with all the flex there is would take this share off a jolt. */
const FLEX_RELIEF = 0.68;

/** The share of a jolt that the rod passes on to the line. */
export const stiffnessOf = ({ rod }: Fight): number => 1 - (FLEX_RELIEF * rod.flex) / 100;

/** What dread and the anchor multiply every pull by. */
export const spikeOf = ({ outing, skiff }: World): number =>
  (isDreadful(outing) ? SPIKES.dread : 1) * (skiff.anchored ? SPIKES.anchored : 1);

/** Multiplies the price of a wrong answer. */
export const forceOf = (fight: Fight): number =>
  difficultyOf(fight).ferocity * (fight.fish.cursed ? SPIKES.cursed : 1) * fight.spike * stiffnessOf(fight);
