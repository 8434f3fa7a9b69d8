import { BufferAttribute, BufferGeometry, DynamicDrawUsage, Points, Vector3 } from 'three';
import { Random } from '@/maths/random';
import { placedByShader } from '@/render/environment/lake/overlay';
import { type Medium, SCREENED } from '@/render/environment/underwater/medium/Medium';
import fragmentShader from './glsl/bubbles.frag.glsl?raw';
import vertexShader from './glsl/bubbles.vert.glsl?raw';

const CAPACITY = 640;
const ORDER = 13;

const [NOWHERE, place] = [new Vector3(), new Vector3()];

/** The air that the lure takes down with it, and that a fish shakes loose. Each bubble rises by itself once it is let go. */
export class Bubbles {
  readonly points: Points;
  private readonly places = new BufferAttribute(new Float32Array(3 * CAPACITY), 3).setUsage(DynamicDrawUsage);
  /** When each was let go, and its radius. */
  private readonly births = new BufferAttribute(new Float32Array(2 * CAPACITY), 2).setUsage(DynamicDrawUsage);
  private readonly random = new Random(1);
  private next = 0;

  constructor(medium: Medium) {
    const geometry = new BufferGeometry()
      .setAttribute('position', this.places)
      .setAttribute('birth', this.births);
    const material = medium.material({ vertexShader, fragmentShader, ...SCREENED });
    this.points = placedByShader(new Points(geometry, material), ORDER);
  }

  /** Lets go about `count`, within `spread` metres. Their size goes with the spread. */
  release(at: Vector3, count: number, spread: number, time: number): void {
    this.releaseAlong(at, NOWHERE, count, spread, time);
  }

  /** The same, anywhere from `from` to `from` plus `along`. */
  releaseAlong(from: Vector3, along: Vector3, count: number, spread: number, time: number): void {
    const { random, places, births } = this;
    const off = (): number => spread * (random.next() - random.next());
    for (let left = Math.floor(count + random.next()); left > 0; left--) {
      const at = place.copy(from).addScaledVector(along, random.next());
      places.setXYZ(this.next, at.x + off(), at.y + off(), at.z + off());
      births.setXY(this.next, time, spread * (0.025 + 0.1 * random.next() ** 4));
      this.next = (this.next + 1) % CAPACITY;
      places.needsUpdate = births.needsUpdate = true;
    }
  }
}
