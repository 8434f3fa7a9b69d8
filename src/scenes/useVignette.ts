import { VignetteEffect } from 'postprocessing';
import { useKept } from './canvasContext';

export const VIGNETTE = { offset: 0.32, darkness: 0.5 };

/** The composer's vignette. The lake lifts it as the camera goes under, since the water has its own. */
export const useVignette = (): VignetteEffect => useKept('vignette', () => new VignetteEffect(VIGNETTE));
