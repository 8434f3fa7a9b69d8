import { tierOf } from '@/catalogue/tiers';
import type { Species } from '@/catalogue/types';
import type { Gallery } from '@/play/stores/gallery';
import { formatLength, formatWeight } from '@/ui/format';

const RAY_FAMILIES = ['Rajidae', 'Mobulidae', 'Aetobatidae'];

/** A ray's size is the width of its disc. */
export const isRay = ({ family }: Species): boolean => RAY_FAMILIES.includes(family);

export const lengthText = (cm: number): string => formatLength(cm).join(' ');

export const weightText = (kg: number): string => formatWeight(kg).join(' ');

export const galleryName = (gallery: Gallery): string =>
  gallery === 'all' ? 'All waters' : tierOf(gallery).name;

export const tierText = (tier: number): string => `Tier ${tier} · ${tierOf(tier).name}`;
