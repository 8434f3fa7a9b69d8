import type { Plan } from '../types';
import { AMBUSHERS } from './ambushers';
import { ANCIENTS } from './ancients';
import { CARPS } from './carps';
import { CATFISHES } from './catfishes';
import { DEEP } from './deep';
import { EELS } from './eels';
import { HERRINGS } from './herrings';
import { INSHORE } from './inshore';
import { OCEANIC } from './oceanic';
import { PERCHES } from './perches';
import { REEF } from './reef';
import { SALMONS } from './salmons';
import { SHARK_KIN } from './sharkKin';
import { SHARKS } from './sharks';

/** Family body plans, by name. */
export const PLANS: Record<string, Plan> = {
  ...PERCHES,
  ...CARPS,
  ...SALMONS,
  ...CATFISHES,
  ...ANCIENTS,
  ...EELS,
  ...HERRINGS,
  ...OCEANIC,
  ...SHARKS,
  ...AMBUSHERS,
  ...INSHORE,
  ...REEF,
  ...SHARK_KIN,
  ...DEEP,
};
