import type { Feature } from '@/render/stages/fishing/Feature';
import type { Quality } from '@/render/core/quality';
import type { Water } from '@/waters/types';
import { AltarStack } from './AltarStack';

export const altarOf = (water: Water, quality: Quality): Feature[] =>
  water.altar ? [new AltarStack(water, water.altar, quality)] : [];
