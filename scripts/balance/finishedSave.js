import { formatSave } from '@/save/schema';
import { playCampaign } from './campaign.js';
import { SHOPPERS } from './shoppers.js';

/** The wasteful buyer ends with the most rods and the fullest tank. */
export const finishedSave = () => formatSave(playCampaign(SHOPPERS.wasteful, 4).progress);
