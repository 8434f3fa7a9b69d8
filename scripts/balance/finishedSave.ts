import { formatSave } from '@/save/schema';
import { playCampaign } from './campaign';
import { SHOPPERS } from './shoppers';

/** The wasteful buyer ends with the most rods and the fullest tank. */
export const finishedSave = (): string => formatSave(playCampaign(SHOPPERS.wasteful, 4).progress);
