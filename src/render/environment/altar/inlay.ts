import type { Paint, Shape } from '@/render/environment/scenery/shapes/sheets';

/** Shell set into the stone. Whatever glows on an altar takes the altar's own colour: see glsl/shrine.frag.glsl. */
export const INLAY: Paint = { colour: [0.4, 0.42, 0.42], figure: 0.5, glow: 0.8 };

/** A swept piece comes with timber's grain, which stone would take for moss and living light. */
export const bare: Shape = ({ grain }) => grain.set(0, 0);
