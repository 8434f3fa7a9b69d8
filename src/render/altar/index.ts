import type { Feature } from '@/render/fishing/Feature';
import type { Lake } from '@/render/lake/Lake';
import type { Quality } from '@/render/quality';
import type { Water } from '@/waters/types';
import { AltarStack } from './AltarStack';

export const altarOf = (water: Water, _lake: Lake, quality: Quality): Feature[] =>
  water.altar ? [new AltarStack(water, water.altar, quality)] : [];
