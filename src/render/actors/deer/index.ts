import type { Feature } from '@/render/stages/fishing/Feature';
import type { Quality } from '@/render/core/quality';
import { DEER_BANKS } from '@/waters/deerBanks';
import type { Water } from '@/waters/types';
import { HerdView } from './HerdView';

export function deerOf(water: Water, quality: Quality): Feature[] {
  const bank = DEER_BANKS[water.tier];
  return bank ? [new HerdView(bank, water, quality)] : [];
}
