import type { Quality } from '@/render/core/quality';
import type { Water } from '@/waters/types';
import { HerdView } from './HerdView';

export function deerOf(water: Water, quality: Quality): HerdView | undefined {
  const bank = water.deerBank;
  return bank && new HerdView(bank, water, quality);
}
