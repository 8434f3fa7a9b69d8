import {
  Color,
  DoubleSide,
  Group,
  Mesh,
  ShaderMaterial,
  type ShaderMaterialParameters,
  Vector3,
} from 'three';
import { STARLIGHT } from '@/anatomy/species/legends/leviathanHead';
import { disposeTree } from '@/render/core/dispose';
import { includeMedium } from '@/render/core/shaderChunks';
import type { FishMedium } from '@/render/actors/fish/types';
import { OVERLAY, placedByShader } from '@/render/environment/lake/overlay';
import vertex from './glsl/serpent.vert.glsl?raw';
import sheer from './glsl/sheer.frag.glsl?raw';
import solid from './glsl/solid.frag.glsl?raw';
import type { Model } from './model/buildModel';
import { FOLDED, OPENS, PART } from './model/sheets';
import { JOINTS, LINK, NAPE, type Spine, TAIL_JOINT } from './Spine';

const PASSES = {
  solid: { fragment: solid, options: { side: DoubleSide }, order: 0 },
  sheer: { fragment: sheer, options: OVERLAY, order: 1 },
};

export const SPINE_DEFINES = { JOINTS, TAIL_JOINT, NAPE: NAPE.toFixed(1), LINK: LINK.toFixed(1) };

/** The Leviathan as it is drawn, in the lake or the tank. Its owner lays the spine and sets the uniforms. */
export class LeviathanMesh {
  readonly root = new Group();
  readonly uniforms = {
    /** Jaw, ruff and wings: 0 at rest and 1 wide open. */
    uOpen: { value: new Vector3() },
    uShine: { value: new Color(STARLIGHT) },
    uBrightness: { value: 1 },
    /** Its own clock, for all that wavers and pulses. */
    uBeat: { value: 0 },
    /** How strongly bands of light travel down it. */
    uPulse: { value: 1 },
  };

  constructor(readonly spine: Spine) {}

  /** Draws the model through a medium. It may be drawn through more than one. */
  show(model: Model, medium: FishMedium, overrides?: ShaderMaterialParameters): Mesh[] {
    const meshes = (['solid', 'sheer'] as const).map((pass) => {
      const { fragment, options, order } = PASSES[pass];
      const material = new ShaderMaterial({
        defines: { ...PART, ...SPINE_DEFINES, FOLDED, WINGS: OPENS.wings.toFixed(1) },
        uniforms: { ...medium.uniforms, ...this.spine.uniforms, ...this.uniforms },
        vertexShader: includeMedium(vertex, medium.vertex),
        fragmentShader: includeMedium(fragment, medium.fragment),
        ...options,
        ...overrides,
      });
      return placedByShader(new Mesh(model[pass], material), order);
    });
    this.root.add(...meshes);
    return meshes;
  }

  dispose(): void {
    disposeTree(this.root);
  }
}
