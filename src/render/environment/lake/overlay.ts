import { DoubleSide, CustomBlending, type Mesh, OneFactor, type Points } from 'three';

/**
 * Material options for something drawn over the scene. Its colour is added whole and its alpha dims what lies behind,
 * so one shader can both glow and darken.
 */
export const OVERLAY = {
  transparent: true,
  depthWrite: false,
  blending: CustomBlending,
  blendSrc: OneFactor,
  side: DoubleSide,
  forceSinglePass: true,
} as const;

/** For an object whose vertex shader places it, so that three cannot know its bounds. */
export function placedByShader<Drawn extends Mesh | Points>(object: Drawn, renderOrder: number): Drawn {
  object.frustumCulled = false;
  object.renderOrder = renderOrder;
  return object;
}
