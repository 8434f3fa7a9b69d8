import { Color, DoubleSide, Group, Mesh } from 'three';
import type { Gallery } from '@/play/gallery';
import type { Quality } from '@/render/quality';
import { buildDressing } from './dressing/buildDressing';
import { lookOf, placeStones } from './dressing/looks';
import plantFragment from './glsl/plant.frag.glsl?raw';
import plantVertex from './glsl/plant.vert.glsl?raw';
import sandFragment from './glsl/sand.frag.glsl?raw';
import stoneFragment from './glsl/stone.frag.glsl?raw';
import submergedVertex from './glsl/submerged.vert.glsl?raw';
import type { Bulk } from './space';
import { TANK_ORDER, tankMaterial, tankUniforms } from './tankMaterial';

const STONE_FINENESS = { low: 0.8, medium: 1.1, high: 1.4 };
/** A new gallery comes out of water this many times as murky, which clears at this rate a second. */
const MURK = { thickness: 9, clearing: 4 };

function part(vertex: string, fragment: string, renderOrder: number): Mesh {
  const material = tankMaterial({ vertex, fragment, vertexColors: true });
  return Object.assign(new Mesh(undefined, material), { renderOrder });
}

/** The water's colour, the sand, the stone and the planting: all that makes a gallery its own. */
export class Aquascape {
  readonly root = new Group();
  readonly parts = {
    sand: part(submergedVertex, sandFragment, TANK_ORDER.sand),
    stone: part(submergedVertex, stoneFragment, TANK_ORDER.dressing),
    plants: part(plantVertex, plantFragment, TANK_ORDER.dressing),
  };
  private readonly tints = { deep: new Color(), shallow: new Color(), halo: new Color(), lamp: new Color() };
  private water = lookOf(1).water;
  private murk = 0;

  constructor(private readonly quality: Quality) {
    Object.assign(this.parts.plants.material, { side: DoubleSide });
    this.root.add(...Object.values(this.parts));
  }

  /** Returns what the fish must swim round. */
  dress(gallery: Gallery, spread: number): readonly Bulk[] {
    const look = lookOf(gallery);
    this.water = look.water;
    this.murk = 1;
    for (const name of ['deep', 'shallow', 'halo', 'lamp'] as const) this.tints[name].set(look.water[name]);
    tankUniforms.uSpread.value = spread;

    const stones = placeStones(look, spread);
    const dressing = buildDressing(look, stones, spread, STONE_FINENESS[this.quality.level]);
    for (const name of ['sand', 'stone', 'plants'] as const) {
      this.parts[name].geometry.dispose();
      this.parts[name].geometry = dressing[name];
    }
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
