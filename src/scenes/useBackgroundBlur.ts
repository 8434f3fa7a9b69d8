import { BackgroundBlur } from '@/render/core/BackgroundBlur';
import { useKept } from './canvasContext';

/** The composer's depth of field, on high. The lake focuses it on the angler while she holds a catch. */
export const useBackgroundBlur = (): BackgroundBlur => useKept('blur', () => new BackgroundBlur());
