import { DynamicDrawUsage, InstancedBufferAttribute, type IUniform, Mesh } from 'three';
import type { Fish } from '@/game/fish/types';
import { distance, pointFrom } from '@/game/space/body';
import { clamp, GOLDEN_ANGLE } from '@/maths/scalar';
import type { LakeView } from '@/play/view/LakeView';
import { signOf } from '@/play/view/signs';
import { quads } from '@/render/core/quads';
import { lakeMaterial, RENDER_ORDER } from '@/render/environment/lake/lakeMaterial';
import { OVERLAY, placedByShader } from '@/render/environment/lake/overlay';
import type { Pose } from '@/waters/types';
import fragment from '../glsl/signs.frag.glsl?raw';
import vertex from '../glsl/signs.vert.glsl?raw';
import { SIGN, turnOf } from './signs';

const MOST_SIGNS = 48;
/** Metres from the angler within which a lie's signs are drawn. */
const IN_SIGHT = 48;
/** Metres that a fin travels, and that a far fish, which the rules hold still, is taken to have strayed. */
const TRAVEL = { fin: 2.6, strayed: 1.2 };

const at = { x: 0, z: 0 };

/** Rises, flashes, fins, bubbles and glows, each from one fish of a lie. */
export class SurfaceSigns {
  readonly root: Mesh;
  private readonly geometry = quads(0);
  /** x, z, radius in metres, and heading. */
  private readonly places = new InstancedBufferAttribute(new Float32Array(MOST_SIGNS * 4), 4);
  /** The sign, its age from 0 to 1, and a number of its own. */
  private readonly states = new InstancedBufferAttribute(new Float32Array(MOST_SIGNS * 3), 3);
  /** A sign stays where it was made, while its fish swims on. */
  private readonly made = new WeakMap<Fish, Pose & { count: number }>();

  constructor(uViewHeight: IUniform<number>) {
    this.geometry.setAttribute('aPlace', this.places.setUsage(DynamicDrawUsage));
    this.geometry.setAttribute('aState', this.states.setUsage(DynamicDrawUsage));
    const material = lakeMaterial({ vertex, fragment, uniforms: { uViewHeight }, defines: SIGN, ...OVERLAY });
    this.root = placedByShader(new Mesh(this.geometry, material), RENDER_ORDER.onSurface);
  }

  update({ world, lies, time }: LakeView): void {
    this.geometry.instanceCount = 0;
    this.places.needsUpdate = this.states.needsUpdate = true;
    // In an encounter the fish have fled.
    for (const { lie, fish } of world.encounter ? [] : lies)
      if (distance(lie, world.angler) < IN_SIGHT)
        for (const each of fish) this.add(each, lie === world.lie, time);
    this.root.visible = this.geometry.instanceCount > 0;
  }

  private add(fish: Fish, isSwimming: boolean, time: number): void {
    const sign = signOf(fish);
    const { count, age } = turnOf(fish, sign, time);
    if (age >= 1 || this.geometry.instanceCount === MOST_SIGNS) return;
    let made = this.made.get(fish);
    if (made?.count !== count) {
      const heading = isSwimming ? fish.heading : fish.heading + count * GOLDEN_ANGLE;
      const { x, z } = pointFrom(fish, heading, isSwimming ? 0 : -TRAVEL.strayed, at);
      this.made.set(fish, (made = { x, z, heading, count }));
    }
    pointFrom(made, made.heading, sign === 'FIN' ? TRAVEL.fin * age : 0, at);
    const index = this.geometry.instanceCount++;
    this.places.setXYZW(index, at.x, at.z, clamp(0.6 + fish.lengthCm / 220, 0.7, 1.5), made.heading);
    this.states.setXYZ(index, SIGN[sign], age, (fish.id + 7 * count) % 61);
  }
}
