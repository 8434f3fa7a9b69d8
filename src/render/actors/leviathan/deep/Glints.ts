import { type Color, type IUniform, type Mesh, Vector3, Vector4 } from 'three';
import type { Lights } from '@/game/leviathan/types';
import { approach } from '@/maths/scalar';
import { overlaidQuads } from '../overlaidQuads';
import type { Spine } from '../Spine';
import fragmentShader from './glsl/glints.frag.glsl?raw';
import vertexShader from './glsl/glints.vert.glsl?raw';

const ORDER = 20;
const SECONDS = { opening: 0.2, closing: 0.08 };
/** Its eyes are this share of the way from snout to nape. */
const EYES = 0.6;

const head = new Vector3();

/** All that shows of the Leviathan when it hides in the dark: its two eyes on one side, and perhaps one lamp on the other. */
export class Glints {
  readonly mesh: Mesh;
  private readonly eyes = new Vector4(0, 0, 0, 0);
  private readonly lamp = new Vector4(0, 0, 0, 0);

  constructor(uShine: IUniform<Color>) {
    const uniforms = { uShine, uGlints: { value: [this.eyes, this.lamp] } };
    this.mesh = overlaidQuads(3, ORDER, { vertexShader, fragmentShader, uniforms });
  }

  update(lights: Lights | null, { snout, joints }: Spine, seconds: number): void {
    const { eyes, lamp } = this;
    const isKindled = lights?.phase === 'kindled';
    const step = seconds / (isKindled ? SECONDS.opening : SECONDS.closing);
    const { x, y, z } = head.lerpVectors(snout, joints[0], EYES);
    eyes.set(x, y, z, approach(eyes.w, Number(isKindled), step));
    lamp.set(-x, y, z, approach(lamp.w, Number(isKindled && lights.hasDecoy), step));
    this.mesh.visible = eyes.w + lamp.w > 0;
  }
}
