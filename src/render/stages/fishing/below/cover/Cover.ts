import { DoubleSide, Mesh, Vector3 } from 'three';
import type { WaterId } from '@/catalogue/tiers';
import { Random } from '@/maths/random';
import { approach } from '@/maths/scalar';
import type { LakeView } from '@/play/view/LakeView';
import { disposeTree } from '@/render/core/dispose';
import { toGeometry } from '@/render/core/geometry/toGeometry';
import { sceneryBuilder } from '@/render/environment/scenery/shapes/sheets';
import type { Medium } from '@/render/environment/underwater/medium/Medium';
import type { Water } from '@/waters/types';
import { ordinaryFight } from '../../hookedFish';
import fragmentShader from '../glsl/cover.frag.glsl?raw';
import vertexShader from '../glsl/cover.vert.glsl?raw';
import { drownedTrunk, reedBed } from './growths';
import { colonnade, ghostNet, mooringChain } from './relics';
import { basaltStack, boulderSnag, reefButtress } from './rocks';
import type { Site } from './site';

const MODELS: Record<WaterId, (site: Site) => void> = {
  reedShallows: reedBed,
  riverMouth: boulderSnag,
  drownedForest: drownedTrunk,
  brackishNarrows: colonnade,
  reefWall: reefButtress,
  openBlue: mooringChain,
  twilight: ghostNet,
  abyss: basaltStack,
};
/** Metres that it goes on under the deepest bed. */
const FOOTING = 1;
const LOOM_SECONDS = 1.1;
/** Before all else that is blended, since it writes depth. */
const ORDER = -1;

const [beyond, toEye, size] = [new Vector3(), new Vector3(), new Vector3()];

/** What a hooked fish makes for. It comes out of the murk at the strike, and goes back into it after the fight. */
export class Cover {
  readonly mesh: Mesh;
  private readonly loom = { value: 0 };
  private water?: Water;

  constructor(medium: Medium) {
    const material = medium.material({
      vertexShader,
      fragmentShader,
      uniforms: { uLoom: this.loom },
      transparent: true,
      side: DoubleSide,
      forceSinglePass: true,
    });
    this.mesh = new Mesh(undefined, material);
    this.mesh.renderOrder = ORDER;
    this.mesh.matrixAutoUpdate = false;
  }

  prepare(water: Water): void {
    if (water === this.water) return;
    this.water = water;
    const builder = sceneryBuilder();
    MODELS[water.id]({ builder, random: new Random(water.tier), depth: water.column.bands[2][1] + FOOTING });
    this.mesh.geometry.dispose();
    this.mesh.geometry = toGeometry(builder);
  }

  /** Given infinite seconds, it is there at once. `scale` enlarges it about the top of its near edge. */
  update({ world, right }: LakeView, seconds: number, scale = 1): void {
    const { mesh, loom } = this;
    const cover = ordinaryFight(world)?.course?.cover;
    loom.value = approach(loom.value, cover ? 1 : 0, seconds / LOOM_SECONDS);
    mesh.visible = loom.value > 0;
    if (!cover) return;
    beyond.set(Math.sin(right), 0, -Math.cos(right)).multiplyScalar(cover.side);
    toEye.set(Math.cos(right), 0, Math.sin(right));
    mesh.matrix
      .makeBasis(beyond, mesh.up, toEye)
      .scale(size.setScalar(scale))
      .setPosition(cover.x, 0, cover.z);
    mesh.matrixWorldNeedsUpdate = true;
  }

  dispose(): void {
    disposeTree(this.mesh);
  }
}
