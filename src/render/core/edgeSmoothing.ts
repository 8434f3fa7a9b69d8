import { FXAAEffect } from 'postprocessing';

/** A short search along each edge is cheap, and a light blend leaves the line and the stars their sharpness. */
const GENTLE = { samples: 4, subpixelQuality: 0.4 };

/** Stands in for multisampling, at less cost. */
export const createEdgeSmoothing = (): FXAAEffect => Object.assign(new FXAAEffect(), GENTLE);
