import { Mesh, PlaneGeometry, Vector3 } from 'three';
import { disposeTree } from '@/render/core/dispose';
import { lakeMaterial, LAYER } from '@/render/environment/lake/lakeMaterial';
import { OVERLAY, placedByShader } from '@/render/environment/lake/overlay';
import type { Point } from '@/waters/types';
import fragment from './glsl/wisp.frag.glsl?raw';
import vertex from './glsl/wisp.vert.glsl?raw';

/** Metres over the water, and radians a second. */
const HOVER = { height: 0.8, bob: 0.09, beat: 1.3 };

/** A faceless marsh light: a cold flame that hangs over the water. */
export class WispLight {
  readonly root: Mesh;
  private readonly uniforms = { uPlace: { value: new Vector3() }, uFlicker: { value: 0 } };

  constructor() {
    const material = lakeMaterial({ vertex, fragment, uniforms: this.uniforms, ...OVERLAY });
    this.root = placedByShader(new Mesh(new PlaneGeometry(2, 2), material), 0);
    this.root.layers.enable(LAYER.mirrored);
  }

  /** With a `time` of 0 it hangs still. */
  update({ x, z }: Point, time: number): void {
    this.uniforms.uPlace.value.set(x, HOVER.height + HOVER.bob * Math.sin(time * HOVER.beat), z);
    this.uniforms.uFlicker.value = time;
  }

  dispose(): void {
    disposeTree(this.root);
  }
}
