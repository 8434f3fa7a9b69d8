import {
  BufferGeometry,
  Float32BufferAttribute,
  Group,
  type IUniform,
  MathUtils,
  Points,
  Vector2,
} from 'three';
import { Random } from '@/maths/random';
import { lakeMaterial, RENDER_ORDER } from '@/render/environment/lake/lakeMaterial';
import type { WaterLook } from '@/render/environment/lake/looks/types';
import { OVERLAY, placedByShader } from '@/render/environment/lake/overlay';
import fragment from './glsl/stars.frag.glsl?raw';
import vertex from './glsl/stars.vert.glsl?raw';

const STARS = 9000;
/** Stars keep their share of the view: their sizes are given for a canvas this many pixels high. */
const USUAL_HEIGHT = 900;

function scatterStars(): Float32BufferAttribute {
  const random = new Random(4);
  const stars = Array.from({ length: STARS }, () => {
    // The cameras look at the horizon, so more of the stars are put there.
    const elevation = MathUtils.radToDeg(Math.asin(0.02 + 0.98 * random.next() ** 1.5));
    return [
      random.between(-180, 180),
      elevation,
      0.22 + 0.3 * random.next() ** 2 + 0.9 * random.next() ** 14,
    ];
  });
  return new Float32BufferAttribute(stars.flat(), 3);
}

/** Drawn live so that they stay sharp, and drawn again in water calm enough to mirror them. */
export class Stars {
  readonly root = new Group();
  /** Empty until it is shown, but with positions, since its program depends on having them. */
  private readonly geometry = new BufferGeometry().setFromPoints([]);
  private readonly size = { value: 1 };
  private readonly starlight = { value: 0 };
  private readonly inWater = this.addPoints(this.starlight, RENDER_ORDER.onSurface);

  constructor() {
    const canvas = new Vector2();
    this.addPoints({ value: 0 }, RENDER_ORDER.sky).onBeforeRender = (renderer) => {
      this.size.value = renderer.getDrawingBufferSize(canvas).y / USUAL_HEIGHT;
    };
  }

  show({ sky, surface }: WaterLook): void {
    if (this.geometry.attributes.position.count === 0) this.geometry.setAttribute('position', scatterStars());
    this.geometry.setDrawRange(0, Math.round(STARS * sky.stars));
    this.starlight.value = surface.starlight ?? 0;
    this.inWater.visible = this.starlight.value > 0;
  }

  private addPoints(uStarlight: IUniform<number>, renderOrder: number): Points {
    const material = lakeMaterial({
      vertex,
      fragment,
      uniforms: { uStarlight, uStarSize: this.size },
      ...OVERLAY,
    });
    const points = placedByShader(new Points(this.geometry, material), renderOrder);
    this.root.add(points);
    return points;
  }
}
