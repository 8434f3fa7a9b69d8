import { BufferGeometry, DoubleSide, Float32BufferAttribute, type Mesh, Vector4 } from 'three';
import { Random } from '@/maths/random';
import { TAU } from '@/maths/scalar';
import fragment from './glsl/bait.frag.glsl?raw';
import vertex from './glsl/bait.vert.glsl?raw';
import { baitBallFor } from './space';
import type { TankFish } from './TankFish';
import { tankMesh } from './tankMaterial';

/** A smaller ball, behind a narrower window, has fewer. */
const FRY = { most: 900, perRadius: 230 };
/** In lengths, ahead and up: snout, back, belly, the root of the tail, and its two tips. */
const OUTLINE = [
  [0.5, 0],
  [0.12, 0.1],
  [0.12, -0.1],
  [-0.38, 0],
  [-0.52, 0.09],
  [-0.52, -0.09],
];
const TRIANGLES = [0, 1, 2, 1, 3, 2, 3, 4, 5];
/** It parts round so many of the longest fish, as in glsl/bait.vert.glsl. Each clears this share of its length. */
const THREATS = { count: 8, room: 0.4, leviathan: 3.2 };

function buildFry(): BufferGeometry {
  const random = new Random(4);
  const [corners, stations, index]: number[][] = [[], [], []];
  for (let fry = 0; fry < FRY.most; fry++) {
    // Most keep to the outside of the ball, and a few straggle beyond it.
    const out = 1 - 0.55 * random.next() ** 1.6 + 0.3 * random.next() ** 12;
    const station = [random.between(0, TAU), random.between(-1, 1), out, random.next()];
    for (const [ahead, up] of OUTLINE) {
      corners.push(ahead, up, 0);
      stations.push(...station);
    }
    index.push(...TRIANGLES.map((corner) => fry * OUTLINE.length + corner));
  }
  return new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(corners, 3))
    .setAttribute('station', new Float32BufferAttribute(stations, 4))
    .setIndex(index);
}

/** The live bait that a throng is fed on. Like the planting it is the tank's own, and no catch of hers. */
export class BaitBall {
  private readonly ball = new Vector4();
  private readonly threats = Array.from({ length: THREATS.count }, () => new Vector4());
  readonly mesh: Mesh = tankMesh('dressing', buildFry(), {
    vertex,
    fragment,
    uniforms: { uBall: { value: this.ball }, uThreats: { value: this.threats } },
    side: DoubleSide,
  });

  constructor() {
    this.mesh.frustumCulled = false;
  }

  update({ flock, leviathan }: TankFish, spread: number, isHidden: boolean): void {
    this.mesh.visible = flock.isThrong && !isHidden;
    if (!this.mesh.visible) return;
    const { x, y, z, radius } = baitBallFor(spread);
    this.ball.set(x, y, z, radius);
    this.mesh.geometry.setDrawRange(0, Math.floor(FRY.perRadius * radius) * TRIANGLES.length);
    this.threats.forEach((threat, rank) => {
      const { x, y, z, length } = flock.swimmers[rank];
      threat.set(x, y, z, THREATS.room * length);
    });
    const { snout } = leviathan.spine;
    if (leviathan.visible)
      this.threats[THREATS.count - 1].set(snout.x, snout.y, snout.z, THREATS.leviathan * spread);
  }
}
