import {
  BackSide,
  type BufferGeometry,
  type Material,
  Matrix4,
  type ShaderMaterial,
  type Skeleton,
  SkinnedMesh,
  Sphere,
  type Texture,
  Vector2,
  Vector4,
  type WebGLRenderer,
} from 'three';
import { lakeMaterial } from '@/render/environment/lake/lakeMaterial';
import faceFragment from './glsl/face.frag.glsl?raw';
import figureFragment from './glsl/figure.frag.glsl?raw';
import figureVertex from './glsl/figure.vert.glsl?raw';
import hairFragment from './glsl/hair.frag.glsl?raw';
import inkFragment from './glsl/ink.frag.glsl?raw';
import inkVertex from './glsl/ink.vert.glsl?raw';
import { lampUniforms } from './Lamp';

/** Pixels added to the radius of the rod. */
const TACKLE_SWELL = 0.5;
const viewport = new Vector4();

/** The materials of one heroine and her tackle, which share one set of uniforms. */
export class Materials {
  readonly uniforms = {
    ...lampUniforms,
    uFabrics: { value: null as Texture | null },
    uViewHeight: { value: 1 },
    uBacklight: { value: 0 },
    uSoles: { value: 0 },
    uBlink: { value: 0 },
    uStrain: { value: 0 },
    uUnease: { value: 0 },
    uMood: { value: new Vector4(0, 0, 0, 0) },
    uGaze: { value: new Vector2() },
  };
  readonly body = this.shaded(figureFragment);
  readonly face = this.shaded(faceFragment, { spotlight: 1 });
  readonly hair = this.shaded(hairFragment);
  readonly tackle = this.shaded(figureFragment, { swell: TACKLE_SWELL });
  readonly ink = lakeMaterial({
    vertex: inkVertex,
    fragment: inkFragment,
    uniforms: this.uniforms,
    side: BackSide,
  });

  /** An `onBeforeRender` for anything whose width is in pixels. */
  readonly measureView = (renderer: WebGLRenderer): void => {
    this.uniforms.uViewHeight.value = renderer.getCurrentViewport(viewport).w;
  };

  skinnedMesh(geometry: BufferGeometry, material: Material, skeleton: Skeleton): SkinnedMesh {
    const mesh = new SkinnedMesh(geometry, material);
    mesh.bind(skeleton, new Matrix4());
    mesh.frustumCulled = false;
    // Left unset, three would skin every vertex on the processor to find it.
    mesh.boundingSphere = new Sphere();
    mesh.onBeforeRender = this.measureView;
    return mesh;
  }

  private shaded(fragment: string, { swell = 0, spotlight = 0 } = {}): ShaderMaterial {
    return lakeMaterial({
      vertex: figureVertex,
      fragment,
      uniforms: { ...this.uniforms, uSwell: { value: swell }, uSpotlight: { value: spotlight } },
    });
  }
}
