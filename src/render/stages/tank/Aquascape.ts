import { Color, DoubleSide, Group, type ShaderMaterial } from 'three';
import type { Gallery } from '@/play/stores/gallery';
import { replaceGeometry } from '@/render/core/dispose';
import type { Quality } from '@/render/core/quality';
import { buildDressing } from './dressing/buildDressing';
import { lookOf, placeStones } from './dressing/looks';
import plantFragment from './glsl/plant.frag.glsl?raw';
import plantVertex from './glsl/plant.vert.glsl?raw';
import sandFragment from './glsl/sand.frag.glsl?raw';
import stoneFragment from './glsl/stone.frag.glsl?raw';
import submergedVertex from './glsl/submerged.vert.glsl?raw';
import type { Ellipsoid } from './space';
import { tankMesh, tankUniforms } from './tankMaterial';

const STONE_FINENESS = { low: 0.8, medium: 1.1, high: 1.4 };
/** A new gallery comes out of water this many times as murky, which clears at this rate a second. */
const MURK = { thickness: 9, clearing: 4 };

/** The water's colour, the sand, the stone and the planting: all that makes a gallery its own. */
export class Aquascape {
  readonly root = new Group();
  readonly parts = {
    sand: tankMesh('sand', undefined, {
      vertex: submergedVertex,
      fragment: sandFragment,
      vertexColors: true,
    }),
    stone: tankMesh('dressing', undefined, {
      vertex: submergedVertex,
      fragment: stoneFragment,
      vertexColors: true,
    }),
    plants: tankMesh('dressing', undefined, {
      vertex: plantVertex,
      fragment: plantFragment,
      vertexColors: true,
      side: DoubleSide,
    }),
  };
  private readonly tints = { deep: new Color(), shallow: new Color(), halo: new Color(), lamp: new Color() };
  private water = lookOf(1).water;
  private murk = 0;

  /** From 0, for a sunlit gallery, to 1. */
  get darkness(): number {
    return this.water.dark ?? 0;
  }

  constructor(private readonly quality: Quality) {
    (this.parts.stone.material as ShaderMaterial).defines.CAUSTICS = quality.level !== 'low';
    this.root.add(...Object.values(this.parts));
  }

  /** Returns what the fish must swim round. */
  showGallery(gallery: Gallery, spread: number): readonly Ellipsoid[] {
    const look = lookOf(gallery);
    this.water = look.water;
    this.murk = 1;
    for (const name of ['deep', 'shallow', 'halo', 'lamp'] as const) this.tints[name].set(look.water[name]);
    tankUniforms.uSpread.value = spread;

    const stones = placeStones(look, spread);
    const dressing = buildDressing(look, stones, spread, STONE_FINENESS[this.quality.level]);
    for (const name of ['sand', 'stone', 'plants'] as const)
      replaceGeometry(this.parts[name], dressing[name]);
    return stones;
  }

  /** Lets the last gallery's water give way to this one's. With `seconds` of Infinity it cuts. */
  update(seconds: number): void {
    const { uDeep, uShallow, uHalo, uLamp, uSunlight, uAbsorption } = tankUniforms;
    const share = 1 - Math.exp(-MURK.clearing * seconds);
    this.murk *= 1 - share;
    uDeep.value.lerp(this.tints.deep, share);
    uShallow.value.lerp(this.tints.shallow, share);
    uHalo.value.lerp(this.tints.halo, share);
    uLamp.value.lerp(this.tints.lamp, share);
    uSunlight.value += (this.water.sunlight - uSunlight.value) * share;
    uAbsorption.value.fromArray(this.water.absorption).multiplyScalar(1 + MURK.thickness * this.murk);
  }
}
