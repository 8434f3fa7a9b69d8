import {
  Color,
  HalfFloatType,
  Matrix4,
  type Object3D,
  PerspectiveCamera,
  Vector2,
  Vector3,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { LAYER, lakeUniforms } from '@/render/environment/lake/lakeMaterial';
import type { Quality } from '@/render/core/quality';

/** Its size as a share of the canvas. Ripples hide the softness. */
const SCALE = 0.5;
/** A little wider than the view, so that rays bent by a ripple still land in the picture. */
const MARGIN = 0.88;

/** Nearby things as seen from under the surface. The sky and shore need no pass: the water reads the panorama. */
export class Mirror {
  private readonly target = new WebGLRenderTarget(1, 1);
  readonly uniforms = { uMirror: { value: this.target.texture }, uMirrorMatrix: { value: new Matrix4() } };
  private readonly camera = new PerspectiveCamera();
  private readonly widen = new Matrix4().makeScale(MARGIN, MARGIN, 1);
  private readonly size = new Vector2();
  private readonly scale = new Vector3();
  private readonly clearColour = new Color();

  constructor(
    private readonly renderer: WebGLRenderer,
    { fine, halfFloat }: Quality,
  ) {
    if (fine && halfFloat) this.target.texture.type = HalfFloatType;
    this.camera.layers.set(LAYER.mirrored);
  }

  /** Reflects about the plane y = `level`. */
  render(scene: Object3D, eye: PerspectiveCamera, level: number): void {
    const { renderer, target } = this;
    this.reflect(eye, level);
    renderer.getDrawingBufferSize(this.size).multiplyScalar(SCALE).ceil();
    target.setSize(this.size.x, this.size.y);

    const previousTarget = renderer.getRenderTarget();
    const clearAlpha = renderer.getClearAlpha();
    renderer.getClearColor(this.clearColour);
    renderer.setRenderTarget(target);
    renderer.setClearColor(0, 0);
    // The composer turns automatic clearing off.
    renderer.clear();
    lakeUniforms.uMirrorPass.value = 1;
    renderer.render(scene, this.camera);
    lakeUniforms.uMirrorPass.value = 0;
    renderer.setRenderTarget(previousTarget);
    renderer.setClearColor(this.clearColour, clearAlpha);
  }

  dispose(): void {
    this.target.dispose();
  }

  private reflect(eye: PerspectiveCamera, level: number): void {
    const { camera } = this;
    eye.updateWorldMatrix(true, false);
    eye.matrixWorld.decompose(camera.position, camera.quaternion, this.scale);
    camera.position.y = 2 * level - camera.position.y;
    // Pitch and roll change sign while the heading stays, so the picture is upright and no triangle turns inside out.
    camera.quaternion.x *= -1;
    camera.quaternion.z *= -1;
    camera.updateMatrixWorld();
    camera.projectionMatrix.multiplyMatrices(this.widen, eye.projectionMatrix);
    // An off-centre view is off-centre the other way up.
    camera.projectionMatrix.elements[9] *= -1;
    this.uniforms.uMirrorMatrix.value.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
  }
}
