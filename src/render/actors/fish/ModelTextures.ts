import {
  DataArrayTexture,
  LinearFilter,
  LinearMipmapLinearFilter,
  LinearMipmapNearestFilter,
  NoColorSpace,
  RGBAIntegerFormat,
  ShortType,
  SRGBColorSpace,
} from 'three';
import type { FishModel } from './buildModel';
import type { Recipe } from './detail';
import { VERTEX_TEXELS, VERTEX_VALUES } from './mesh/vertex';

export const VERTICES_PER_ROW = 256;

function skinLayers(width: number, layers: number, filter: Partial<DataArrayTexture>): DataArrayTexture {
  const texture = new DataArrayTexture(
    new Uint8Array(width * (width / 2) * 4 * layers),
    width,
    width / 2,
    layers,
  );
  return Object.assign(texture, { generateMipmaps: true, magFilter: LinearFilter }, filter);
}

function fillLayer(texture: DataArrayTexture, layer: number, values: ArrayLike<number>): void {
  const { data, width, height } = texture.image;
  data?.set(values, layer * width * height * 4);
  texture.addLayerUpdate(layer);
  texture.needsUpdate = true;
}

/** The vertices and skins of several species, one in each layer. */
export class ModelTextures {
  readonly vertices: DataArrayTexture;
  readonly color: DataArrayTexture;
  readonly surface: DataArrayTexture;

  constructor({ maxVertices, skin, lean }: Recipe, layers: number, anisotropy: number) {
    const packed = new Int16Array(maxVertices * VERTEX_VALUES * layers);
    this.vertices = new DataArrayTexture(
      packed,
      VERTICES_PER_ROW * VERTEX_TEXELS,
      maxVertices / VERTICES_PER_ROW,
      layers,
    );
    this.vertices.format = RGBAIntegerFormat;
    this.vertices.type = ShortType;
    const filter = lean
      ? { minFilter: LinearMipmapNearestFilter }
      : { minFilter: LinearMipmapLinearFilter, anisotropy };
    this.color = skinLayers(skin.width, layers, filter);
    // The lean shader decodes its one sample, where a software renderer would decode every texel of it.
    this.color.colorSpace = lean ? NoColorSpace : SRGBColorSpace;
    this.surface = skinLayers(skin.width / skin.surfaceShrink, layers, filter);
  }

  store(layer: number, { mesh, skin }: FishModel): void {
    fillLayer(this.vertices, layer, mesh.vertices);
    fillLayer(this.color, layer, skin.color);
    fillLayer(this.surface, layer, skin.surface);
  }

  dispose(): void {
    for (const texture of [this.vertices, this.color, this.surface]) texture.dispose();
  }
}
