import { LinearMipmapLinearFilter, LinearMipmapNearestFilter, type MinificationTextureFilter } from 'three';
import type { Quality } from '@/render/core/quality';

/** Blending two mip levels doubles the cost of every read in software, and ripples hide the step between them. */
export const mipFilter = ({ fine }: Quality): MinificationTextureFilter =>
  fine ? LinearMipmapLinearFilter : LinearMipmapNearestFilter;
