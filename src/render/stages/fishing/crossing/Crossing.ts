import {
  BufferAttribute,
  DynamicDrawUsage,
  Group,
  Mesh,
  type Object3D,
  PerspectiveCamera,
  PlaneGeometry,
  ShaderMaterial,
  type ShaderMaterialParameters,
  Vector3,
  Vector4,
  type WebGLRenderer,
} from 'three';
import { clamp } from '@/maths/scalar';
import { disposeTree } from '@/render/core/dispose';
import { OVERLAY, placedByShader } from '@/render/environment/lake/overlay';
import type { Medium } from '@/render/environment/underwater/medium/Medium';
import edgeVertex from './glsl/edge.vert.glsl?raw';
import maskFragment from './glsl/mask.frag.glsl?raw';
import meniscusFragment from './glsl/meniscus.frag.glsl?raw';
import { COLUMNS, type Play, type Swell, Waterline } from './Waterline';

const ORDER = { first: -1000, last: 1000 };
/** In clip space, from the edge: all that is under it, all that is over it, and the meniscus. */
const SPAN = { water: [-4, 0], air: [0, 4], meniscus: [-0.075, 0.03] };
/** The near plane, as a share of the range to the play: at most for a close-up, and at least for the air at the waterline. */
const NEAR = { close: 0.12, ofPort: 0.6 };

/** In clip space: how far past the edge the ripples of edge.vert.glsl reach, at their smallest. */
const RIPPLE_REACH = 0.012;

const [up, rows] = [new Vector3(), new Vector4()];

/** Moves an eye to another height, and shears its view so that whatever is `range` ahead stays put on the screen. */
function shiftEye(camera: PerspectiveCamera, height: number, range: number, near: number): void {
  const metres = (height - camera.position.y) / up.setFromMatrixColumn(camera.matrixWorld, 1).y;
  camera.position.addScaledVector(up, metres);
  camera.near = near;
  camera.updateProjectionMatrix();
  const { elements } = camera.projectionMatrix;
  elements[9] -= (metres * elements[5]) / range;
  camera.projectionMatrixInverse.copy(camera.projectionMatrix).invert();
  camera.updateMatrixWorld();
}

/** Until the scissor is put away, only the rows between these heights in clip space are drawn. */
function scissorTo(renderer: WebGLRenderer, bottom: number, top: number): void {
  const { y, w: height } = renderer.getCurrentViewport(rows);
  const rowAt = (clip: number): number => y + height * clamp((clip + 1) / 2);
  const [first, last] = [Math.floor(rowAt(bottom)), Math.ceil(rowAt(top))];
  renderer.state.scissor(rows.setY(first).setW(last - first));
  renderer.state.setScissorTest(true);
}

/** Shows the air above the waterline and the water below it, and draws only the sides that are seen. */
export class Crossing {
  readonly root = new Group();
  readonly waterline = new Waterline();
  /** What the water is seen by. While there is any air in the picture, that has the scene's own camera. */
  readonly waterEye = new PerspectiveCamera();
  private readonly strip = new PlaneGeometry(2, 2, COLUMNS, 1);
  private readonly heights = new BufferAttribute(new Float32Array(2 * (COLUMNS + 1)), 1);
  private readonly uniforms = { uClock: { value: 0 }, uAspect: { value: 1 }, uRipple: { value: 1 } };
  private readonly divide = new Group();
  private readonly airMask: Mesh;

  constructor(
    private readonly air: Object3D,
    private readonly water: Object3D,
    medium: Medium,
  ) {
    this.strip.setAttribute('edge', this.heights.setUsage(DynamicDrawUsage));
    const along = (span: number[]): ShaderMaterialParameters => ({
      vertexShader: edgeVertex,
      uniforms: { ...this.uniforms, uSpan: { value: span } },
    });
    // Each shuts its part of the picture in the depth buffer. A scissor spares the rows that lie wholly within it.
    const mask = (span: number[]): Mesh => {
      const material = new ShaderMaterial({
        ...along(span),
        fragmentShader: maskFragment,
        colorWrite: false,
      });
      return placedByShader(new Mesh(this.strip, material), ORDER.first);
    };
    const lip = { ...along(SPAN.meniscus), fragmentShader: meniscusFragment, ...OVERLAY, depthTest: false };
    const meniscus = placedByShader(new Mesh(this.strip, medium.material(lip)), ORDER.last);
    meniscus.onBeforeRender = (renderer) => this.drawWater(renderer);
    this.airMask = mask(SPAN.air);
    const waterMask = mask(SPAN.water);
    waterMask.onBeforeRender = (renderer) =>
      scissorTo(renderer, Math.min(...this.waterline.edge) - this.rippleReach, 1);
    this.root.add(air, water.add(this.airMask), this.divide.add(waterMask, meniscus));
    this.show(true, false);
  }

  /** Takes the camera as the director left it, and moves it to the eye of the side that the scene's own pass draws. */
  update(camera: PerspectiveCamera, view: Swell, play: Play, still: boolean): void {
    const { waterline, waterEye, uniforms } = this;
    waterline.measure(camera, view, play);
    const { showsAir, showsWater, range, port, edge } = waterline;
    this.show(showsAir, showsWater);
    if (play.sideOn === 0) return;

    const near = Math.min(camera.near, NEAR.close * range);
    shiftEye(waterEye.copy(camera, false), waterline.waterEye, range, near);
    // Nothing that stands in the air between the eye and the port may hide the angler.
    const airNear = Math.max(near, (NEAR.ofPort * port * port) / range - 0.1);
    if (showsAir) shiftEye(camera, waterline.airEye, range, airNear);
    else shiftEye(camera, waterline.waterEye, range, near);

    this.heights.set(edge).set(edge, edge.length).needsUpdate = true;
    uniforms.uClock.value = still ? 0 : view.time;
    uniforms.uAspect.value = camera.aspect;
    // The nearer the port, the larger the ripples that lap it.
    uniforms.uRipple.value = 1 + 4 * (1 - port / range);
  }

  dispose(): void {
    disposeTree(this.divide);
    disposeTree(this.airMask);
  }

  private get rippleReach(): number {
    return RIPPLE_REACH * this.uniforms.uRipple.value;
  }

  private show(air: boolean, water: boolean): void {
    this.air.visible = air;
    this.water.visible = !air;
    this.divide.visible = this.airMask.visible = air && water;
  }

  /** In the midst of the scene's own pass, once all the air is drawn. So it needs no buffer, with a composer or without. */
  private drawWater(renderer: WebGLRenderer): void {
    const { autoClear } = renderer;
    renderer.autoClear = false;
    scissorTo(renderer, -1, Math.max(...this.waterline.edge) + this.rippleReach);
    renderer.clearDepth();
    this.water.visible = true;
    renderer.render(this.water, this.waterEye);
    this.water.visible = false;
    renderer.state.setScissorTest(false);
    renderer.autoClear = autoClear;
  }
}
