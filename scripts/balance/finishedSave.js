import { formatSave } from '@/save/schema';
import { playCampaign, SHOPPERS } from './campaign.js';

/** The wasteful buyer ends with the most rods and the fullest tank. */
export const finishedSave = () => formatSave(playCampaign(SHOPPERS.wasteful, 4).progress);
