import { DoubleSide, Group, Mesh } from 'three';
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

function part(vertex: string, fragment: string, renderOrder: number): Mesh {
  const material = tankMaterial({ vertex, fragment, vertexColors: true });
  return Object.assign(new Mesh(undefined, material), { renderOrder });
}

/** The water's colour, the sand, the stone and the planting: all that makes a gallery its own. */
export class Aquascape {
  readonly root = new Group();
  private readonly parts = {
    sand: part(submergedVertex, sandFragment, TANK_ORDER.sand),
    stone: part(submergedVertex, stoneFragment, TANK_ORDER.dressing),
    plants: part(plantVertex, plantFragment, TANK_ORDER.dressing),
  };

  constructor(private readonly quality: Quality) {
    Object.assign(this.parts.plants.material, { side: DoubleSide });
    this.root.add(...Object.values(this.parts));
  }

  /** Returns what the fish must swim round. */
  dress(gallery: Gallery, spread: number): readonly Bulk[] {
    const look = lookOf(gallery);
    const { deep, shallow, halo, lamp, absorption, sunlight } = look.water;
    tankUniforms.uDeep.value.set(deep);
    tankUniforms.uShallow.value.set(shallow);
    tankUniforms.uHalo.value.set(halo);
    tankUniforms.uLamp.value.set(lamp);
    tankUniforms.uAbsorption.value.fromArray(absorption);
    tankUniforms.uSunlight.value = sunlight;
    tankUniforms.uSpread.value = spread;

    const stones = placeStones(look, spread);
    const dressing = buildDressing(look, stones, spread, STONE_FINENESS[this.quality.level]);
    for (const name of ['sand', 'stone', 'plants'] as const) {
      this.parts[name].geometry.dispose();
      this.parts[name].geometry = dressing[name];
    }
    return stones;
  }
}
