import type { Paint } from '@/render/scenery/shapes/Builder';

/** Shell set into the stone. Whatever glows on an altar takes the altar's own colour: see glsl/shrine.glsl. */
export const INLAY: Paint = { colour: [0.4, 0.42, 0.42], figure: 0.5, glow: 0.8 };
