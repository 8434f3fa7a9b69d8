import { Euler, Group, InstancedBufferAttribute, type InstancedBufferGeometry, Mesh, Vector3 } from 'three';
import { Random } from '@/maths/random';
import { lerp } from '@/maths/scalar';
import { disposeTree } from '@/render/core/dispose';
import { FishCrowd } from '@/render/actors/fish/FishCrowd';
import type { FishBody } from '@/render/actors/fish/types';
import { lakeMaterial } from '@/render/environment/lake/lakeMaterial';
import { LAKE_MEDIUM } from '@/render/environment/lake/lakeMedium';
import { OVERLAY, placedByShader } from '@/render/environment/lake/overlay';
import { quads } from '@/render/core/quads';
import type { Quality } from '@/render/core/quality';
import fragment from '../glsl/drops.frag.glsl?raw';
import vertex from '../glsl/drops.vert.glsl?raw';

const FISH = { species: 'rainbow-trout', length: 0.85 };
/** In metres. It leaves the water beyond the angler, and falls toward her line. */
const ARC = { fromX: -0.9, toX: -2.9, z: -2.2, height: 0.72 };
const DROPS = 420;
/** In the air, the tail beats at this share of its real pace. */
const SLOW_MOTION = 0.16;

const onArc = (share: number, out: Vector3): Vector3 =>
  out.set(lerp(ARC.fromX, ARC.toX, share), 4 * ARC.height * share * (1 - share), ARC.z);

/** Half of the drops are the splash that it leaves; the rest stream off it on the way up. */
function createDrops(): InstancedBufferGeometry {
  const random = new Random(9);
  const scatter = (size: number): number => size * (random.next() + random.next() - 1);
  const origins: number[] = [];
  const launches: number[] = [];
  for (let drop = 0; drop < DROPS; drop++) {
    const splash = drop % 2 === 0;
    const born = splash ? random.between(0, 0.08) : random.between(0.05, 0.7);
    const { x, y, z } = onArc(splash ? 0 : born - 0.1, new Vector3());
    origins.push(x + scatter(0.12), y + scatter(0.1), z + scatter(0.12), born);
    launches.push(
      scatter(1.2) - 0.2,
      splash ? random.between(0.8, 3) : scatter(1) + 0.5,
      scatter(1),
      0.002 + 0.006 * random.next() ** 4,
    );
  }
  return quads(DROPS)
    .setAttribute('origin', new InstancedBufferAttribute(new Float32Array(origins), 4))
    .setAttribute('launch', new InstancedBufferAttribute(new Float32Array(launches), 4));
}

/** A fish that jumps as far as the page is scrolled, and hangs there with its spray. */
export class LeapingFish {
  readonly root = new Group();
  private readonly crowd: FishCrowd;
  private readonly fish: FishBody;
  private readonly drops: Mesh;
  private readonly uLeap = { value: 0 };
  private readonly attitude = new Euler(0, 0, 0, 'YXZ');

  constructor(quality: Quality) {
    this.crowd = new FishCrowd({ capacity: 1, detail: 'near', medium: LAKE_MEDIUM, quality });
    this.fish = this.crowd.add({ species: FISH.species, cursed: false, variant: 0.4 });
    this.fish.length = FISH.length;
    this.fish.effort = 2.2;
    const material = lakeMaterial({ vertex, fragment, uniforms: { uLeap: this.uLeap }, ...OVERLAY });
    this.drops = placedByShader(new Mesh(createDrops(), material), 0);
    this.root.add(this.crowd.root, this.drops);
  }

  /** It is in the air while `share` is between 0 and 1. */
  update(share: number, seconds: number): void {
    this.root.visible = share > -0.2 && share < 1.2 && this.fish.status === 'ready';
    if (!this.root.visible) return;
    this.uLeap.value = share;
    onArc(share, this.fish.position);
    const pitch = Math.atan2(4 * ARC.height * (1 - 2 * share), ARC.fromX - ARC.toX);
    this.fish.quaternion.setFromEuler(this.attitude.set(pitch, Math.PI / 2 + 0.3, share - 0.3));
    this.crowd.update(seconds * SLOW_MOTION);
  }

  dispose(): void {
    this.crowd.dispose();
    disposeTree(this.drops);
  }
}
