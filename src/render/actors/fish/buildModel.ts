import { type PaintedSkin, paintSkin } from '@/anatomy/skin/paintSkin';
import type { Form } from '@/anatomy/types';
import type { Recipe } from './detail';
import { buildMesh, type FishMesh } from './mesh/buildMesh';
import { supplenessOf } from './mesh/shape';

/** All that a crowd needs in order to draw one species. */
export interface FishModel {
  mesh: FishMesh;
  skin: PaintedSkin;
  /** Tail beats a second when cruising. */
  beats: number;
  /** Three texels of constants, in the order that glsl/fish.vert.glsl reads them. */
  traits: readonly number[];
}

export function buildModel(form: Form, recipe: Recipe): FishModel {
  const mesh = buildMesh(form, recipe);
  const { amplitude, wavelength, beats, wingBeat = 0, wingWaves = 0.3, finWork = 1 } = form.swim;
  const lie = form.flatfish ? { left: 1, right: -1 }[form.flatfish.eyed] : 0;
  const gait = [amplitude, wavelength, wingBeat, wingWaves];
  const frame = [...mesh.centre, mesh.extent, lie];
  const finish = [form.skin.roughness, form.skin.wet ?? 0.9, finWork, supplenessOf(form)];
  return { mesh, skin: paintSkin(form, recipe.skin), beats, traits: [...gait, ...frame, ...finish] };
}
