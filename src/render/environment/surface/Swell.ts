import { smoothstep } from '@/maths/scalar';
import { lakeUniforms } from '@/render/environment/lake/lakeMaterial';

/** Seconds for a mound to rise, seconds until it is gone, and metres a second as it spreads. */
const SWELL = { rising: 0.9, life: 6, speed: 4.2 };
/** Metres from crest to edge, as in lake/glsl/light.glsl. */
const HALF_WIDTH = 4;

/** Mounds of water that fall, and spread as rings. They are part of the surface, so whatever floats rides them. */
export class Swell {
  private readonly rings = lakeUniforms.uSwells.value;
  private readonly sources = this.rings.map(() => ({ x: 0, z: 0, height: 0, began: -Infinity }));

  /** Takes the place of the lowest ring, unless another has only just begun. */
  raise(x: number, z: number, height: number, began: number): void {
    for (const source of this.sources) if (Math.abs(began - source.began) < 2 * SWELL.rising) return;
    const slot = this.rings[0].w <= this.rings[1].w ? 0 : 1;
    Object.assign(this.sources[slot], { x, z, height, began });
  }

  update(time: number): void {
    for (let slot = 0; slot < this.rings.length; slot++) {
      const { x, z, height, began } = this.sources[slot];
      const age = Math.min(time - began, SWELL.life);
      const radius = SWELL.speed * Math.max(age - SWELL.rising, 0);
      this.rings[slot].set(
        x,
        z,
        radius,
        height * smoothstep(0, SWELL.rising, age) * smoothstep(SWELL.life, 0, age),
      );
    }
  }

  /** Term for term the swellAt of lake/glsl/light.glsl. */
  heightAt(x: number, z: number): number {
    let height = 0;
    for (const ring of this.rings) {
      const off = Math.min(((Math.hypot(x - ring.x, z - ring.y) - ring.z) / HALF_WIDTH) ** 2, 1);
      height += ring.w * (1 - 3 * off) * (1 - off) ** 2;
    }
    return height;
  }
}
