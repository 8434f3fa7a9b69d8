import { BufferAttribute, type Color, type IUniform, Mesh, PlaneGeometry, Vector3 } from 'three';
import { lakeMaterial, RENDER_ORDER } from '@/render/environment/lake/lakeMaterial';
import { OVERLAY, placedByShader } from '@/render/environment/lake/overlay';
import { SKIFF } from '@/waters/measures';
import fragment from './glsl/wake.frag.glsl?raw';
import vertex from './glsl/wake.vert.glsl?raw';

/** The wake is a ribbon of rows, each laid across the path where the bow passed. */
const ROWS = 56;
const COLUMNS = 5;
const ROW_SPACING = 0.4;
/** A jump longer than this, in metres, is a move to another place, and leaves no wake. */
const LONGEST_STEP = 6;

/** The skiff's wake, trailing along the path that it really took. */
export class Wake {
  readonly root: Mesh;
  /** x, z, heading */
  private readonly places = new BufferAttribute(new Float32Array(ROWS * COLUMNS * 3), 3);
  /** time, speed, metres travelled */
  private readonly moments = new BufferAttribute(new Float32Array(ROWS * COLUMNS * 3), 3);
  private readonly uniforms = {
    uTravelled: { value: 0 },
    uHull: { value: new Vector3(SKIFF.bow, SKIFF.stern, SKIFF.beam) },
  };

  constructor(uFoam: IUniform<Color>) {
    const geometry = new PlaneGeometry(2, 2, COLUMNS - 1, ROWS - 1)
      .setAttribute('place', this.places)
      .setAttribute('moment', this.moments);
    const material = lakeMaterial({
      vertex,
      fragment,
      uniforms: { uFoam, ...this.uniforms },
      defines: { WAKE_LENGTH: ((ROWS - 2) * ROW_SPACING).toFixed(1) },
      ...OVERLAY,
    });
    this.root = placedByShader(new Mesh(geometry, material), RENDER_ORDER.onSurface);
    this.clear();
  }

  /** The first row stays at the bow. Once it is far enough from the second, every row moves back by one. */
  follow(x: number, z: number, heading: number, speed: number, time: number): void {
    const { places, moments } = this;
    const bowX = x + SKIFF.bow * Math.sin(heading);
    const bowZ = z - SKIFF.bow * Math.cos(heading);
    const step = Math.hypot(bowX - places.getX(COLUMNS), bowZ - places.getY(COLUMNS));
    const restarts = !this.root.visible || step > LONGEST_STEP;
    const travelled = restarts ? 0 : moments.getZ(COLUMNS) + step;
    for (let i = 0; i < (restarts ? places.count : COLUMNS); i++) {
      places.setXYZ(i, bowX, bowZ, heading);
      moments.setXYZ(i, time, restarts ? 0 : Math.abs(speed), travelled);
    }
    if (step > ROW_SPACING) {
      places.array.copyWithin(COLUMNS * 3, 0);
      moments.array.copyWithin(COLUMNS * 3, 0);
    }
    places.needsUpdate = moments.needsUpdate = this.root.visible = true;
    this.uniforms.uTravelled.value = travelled;
  }

  clear(): void {
    this.root.visible = false;
  }
}
