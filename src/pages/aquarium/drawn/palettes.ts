import type { Gallery } from '@/play/gallery';

interface Palette {
  light: string;
  water: string;
  deep: string;
  weed: string;
}

export const PALETTES: Record<Gallery, Palette> = {
  1: { light: '#8fe0c8', water: '#12686c', deep: '#06303a', weed: '#4f9448' },
  2: { light: '#a4e4f0', water: '#146284', deep: '#072a42', weed: '#3c8460' },
  3: { light: '#e0bc68', water: '#55501e', deep: '#191c10', weed: '#66722c' },
  4: { light: '#a8d8b8', water: '#205c5c', deep: '#0a2830', weed: '#8c8434' },
  5: { light: '#90f0f8', water: '#0c70a8', deep: '#04305c', weed: '#d0687c' },
  6: { light: '#78c8ff', water: '#08489c', deep: '#021a4a', weed: '#3c5c94' },
  7: { light: '#6874d0', water: '#162460', deep: '#060c26', weed: '#3ca8b4' },
  8: { light: '#286878', water: '#0b222e', deep: '#03080e', weed: '#a84830' },
  all: { light: '#8ce4f0', water: '#08588c', deep: '#03203e', weed: '#44885c' },
};
