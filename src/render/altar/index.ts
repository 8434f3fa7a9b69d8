import type { Feature } from '@/render/fishing/Feature';
import type { Lake } from '@/render/lake/Lake';
import type { Quality } from '@/render/quality';
import type { Water } from '@/waters/types';

export const altarOf: (water: Water, lake: Lake, quality: Quality) => Feature[] = () => [];
