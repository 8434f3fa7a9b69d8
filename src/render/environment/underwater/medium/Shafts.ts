import { DataTexture, LinearFilter, RepeatWrapping, type Vector3 } from 'three';
import { fract, lerp } from '@/maths/scalar';
import { RIPPLES_SIDE } from './ripples';
import type { MediumUniforms } from './uniforms';

/** Enough that the outermost cylinder loses none of its pattern. */
const BEARINGS = 2048;
/** As glsl/medium.glsl has them: four cylinders, each this much wider than the last. */
const SHELLS = { count: 4, widening: 1.75 };
/** The pattern follows the eye most of the way down, or a fall would make it flicker. */
const SHARE_OF_FALL = 0.15;
/** Tiles a second, and how each cylinder's slide compares with the last's. */
const SLIDE = { rate: 0.011, turn: -0.8 };
const LAST = RIPPLES_SIDE - 1;

/** The x and z of each bearing. They are spaced evenly round a diamond, which a shader can undo without an arc tangent. */
function layBearings(): Float32Array {
  const bearings = new Float32Array(2 * BEARINGS);
  for (let bearing = 0; bearing < BEARINGS; bearing++) {
    const share = (bearing + 0.5) / BEARINGS;
    const x = Math.abs(4 * share - 2) - 1;
    const z = Math.sign(0.5 - share) * (1 - Math.abs(x));
    bearings.set([x / Math.hypot(x, z), z / Math.hypot(x, z)], 2 * bearing);
  }
  return bearings;
}

/**
 * The moon's beams on nested cylinders round the eye, whose axis points at the moon. A beam depends only on its bearing
 * from that axis, so all four are worked out here for each frame, and a pixel reads them in one tap.
 */
export class Shafts {
  private readonly texels = new Uint8Array(SHELLS.count * BEARINGS);
  private readonly bearings = layBearings();
  readonly texture: DataTexture = Object.assign(new DataTexture(this.texels, BEARINGS, 1), {
    wrapS: RepeatWrapping,
    magFilter: LinearFilter,
    minFilter: LinearFilter,
    needsUpdate: true,
  });

  /** The pattern is the fourth channel of `ripples`. */
  constructor(private readonly ripples: Uint8ClampedArray) {}

  follow(eye: Vector3, { uMoonward, uPattern, uShafts, uWaterTime }: MediumUniforms): void {
    if (uShafts.value.y === 0) return;
    const { texels, bearings } = this;
    const [moon, { x: nearest, y: tile }] = [uMoonward.value, uPattern.value];
    const sunk = (SHARE_OF_FALL * eye.y) / moon.y;
    for (let shell = 0; shell < SHELLS.count; shell++) {
      const radius = (RIPPLES_SIDE * nearest * SHELLS.widening ** shell) / tile;
      const slid = 0.37 * shell + SLIDE.rate * SLIDE.turn ** shell * uWaterTime.value;
      // Whole tiles are added, so that no point of the circle is negative.
      const clear = Math.ceil(radius / RIPPLES_SIDE);
      const x = RIPPLES_SIDE * (clear + fract((eye.x - moon.x * sunk) / tile + slid));
      const z = RIPPLES_SIDE * (clear + fract((eye.z - moon.z * sunk) / tile + slid));
      for (let bearing = 0; bearing < BEARINGS; bearing++) {
        const beam = this.beamAt(x + radius * bearings[2 * bearing], z + radius * bearings[2 * bearing + 1]);
        texels[SHELLS.count * bearing + shell] = beam + 0.5;
      }
    }
    this.texture.needsUpdate = true;
  }

  private beamAt(x: number, z: number): number {
    const across = x - Math.floor(x);
    return lerp(
      lerp(this.texelAt(x, z), this.texelAt(x + 1, z), across),
      lerp(this.texelAt(x, z + 1), this.texelAt(x + 1, z + 1), across),
      z - Math.floor(z),
    );
  }

  private texelAt(x: number, z: number): number {
    return this.ripples[4 * ((z & LAST) * RIPPLES_SIDE + (x & LAST)) + 3];
  }
}
