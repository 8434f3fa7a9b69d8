import {
  BufferAttribute,
  BufferGeometry,
  type IUniform,
  Mesh,
  type ShaderMaterial,
  Sphere,
  type Texture,
} from 'three';
import type { FishModel } from './buildModel';
import { fishMaterial, type FishMaterialOptions } from './fishMaterial';
import type { Indices } from './mesh/buildMesh';
import { type Pass, PASSES } from './mesh/vertex';
import { ModelTextures } from './ModelTextures';
import type { FishShape } from './types';

/** Where a species' model is kept. */
export interface StoredModel {
  batch: FishBatch;
  layer: number;
  indices: Indices;
  tinyIndices: Indices;
  shape: FishShape;
  beats: number;
  traits: FishModel['traits'];
}

/** What a batch needs to know of one fish. */
export interface Listing {
  /** Its row of the pose texture. */
  slot: number;
  stored: StoredModel | undefined;
  listed: Indices | undefined;
}

/** Room to spare when an index buffer grows, so that the next few fish fit. */
const HEADROOM = 1.5;

/**
 * Some species, and every fish of them, in one draw call for each pass.
 * The geometry is nothing but indices. Each names a fish and a vertex, and the shader fetches both from textures.
 */
export class FishBatch {
  readonly meshes: Mesh<BufferGeometry, ShaderMaterial>[];
  /** Set when its fish have changed. */
  stale = false;
  private textures: ModelTextures | undefined;
  private readonly uniforms: Record<
    'uFishPoses' | 'uFishVertices' | 'uFishColor' | 'uFishSurface',
    IUniform<Texture | null>
  >;

  constructor(
    private readonly layers: number,
    private readonly options: FishMaterialOptions,
    poses: Texture,
  ) {
    this.uniforms = {
      uFishPoses: { value: poses },
      uFishVertices: { value: null },
      uFishColor: { value: null },
      uFishSurface: { value: null },
    };
    this.meshes = PASSES.map((pass) => {
      const geometry = Object.assign(new BufferGeometry(), { boundingSphere: new Sphere() });
      return Object.assign(new Mesh(geometry, fishMaterial(pass, options, this.uniforms)), {
        frustumCulled: false,
        visible: false,
      });
    });
  }

  store(layer: number, model: FishModel): StoredModel {
    // A batch takes no memory until it is first used.
    this.textures ??= new ModelTextures(this.options.recipe, this.layers, this.options.quality.anisotropy);
    this.textures.store(layer, model);
    this.uniforms.uFishVertices.value = this.textures.vertices;
    this.uniforms.uFishColor.value = this.textures.color;
    this.uniforms.uFishSurface.value = this.textures.surface;
    const { indices, tinyIndices, shape } = model.mesh;
    return { batch: this, layer, indices, tinyIndices, shape, beats: model.beats, traits: model.traits };
  }

  relist(instances: readonly Listing[]): void {
    PASSES.forEach((pass, index) => this.relistPass(this.meshes[index], pass, instances));
    this.stale = false;
  }

  dispose(): void {
    this.textures?.dispose();
    for (const { geometry, material } of this.meshes) {
      geometry.dispose();
      material.dispose();
    }
  }

  private relistPass(mesh: Mesh, pass: Pass, instances: readonly Listing[]): void {
    const { geometry } = mesh;
    let total = 0;
    for (const { stored, listed } of instances) {
      if (listed && stored?.batch === this) total += listed[pass].length;
    }
    mesh.visible = total > 0;
    if (!mesh.visible) return;
    let list = geometry.index;
    if (!list || list.count < total) {
      geometry.dispose();
      list = new BufferAttribute(new Uint32Array(Math.ceil(total * HEADROOM)), 1);
      geometry.setIndex(list);
    }
    const { array } = list;
    let count = 0;
    for (const { stored, listed, slot } of instances) {
      if (!listed || stored?.batch !== this) continue;
      const first = slot * this.options.recipe.maxVertices;
      for (const vertex of listed[pass]) array[count++] = first + vertex;
    }
    list.clearUpdateRanges();
    list.addUpdateRange(0, count);
    list.needsUpdate = true;
    geometry.setDrawRange(0, count);
  }
}
