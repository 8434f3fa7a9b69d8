import { Mesh, Vector2, Vector3, Vector4 } from 'three';
import { SHADOW_FORM } from '@/play/view/shadowPose';
import { OVERLAY, placedByShader } from '@/render/environment/lake/overlay';
import type { Medium } from '@/render/environment/underwater/medium/Medium';
import fragmentShader from './glsl/shadow.frag.glsl?raw';
import vertexShader from './glsl/shadow.vert.glsl?raw';
import { PART, shadowModel } from './shadowModel';

/** Before the fish, whose fins are blended over it. */
const ORDER = -1;

/** The thing that rises, in one draw call. Its shaders say what each vector holds. */
export class ShadowBody {
  readonly mesh: Mesh;
  readonly hinge = new Vector3();
  readonly ahead = new Vector3();
  readonly trail = new Vector3();
  readonly backward = new Vector3();
  readonly body = new Vector4();
  readonly range = new Vector2();
  readonly show = new Vector3();

  constructor(medium: Medium) {
    const material = medium.material({
      vertexShader,
      fragmentShader,
      ...OVERLAY,
      depthWrite: true,
      defines: Object.fromEntries(Object.entries(PART).map(([name, code]) => [`PART_${name}`, code])),
      uniforms: {
        uHinge: { value: this.hinge },
        uAhead: { value: this.ahead },
        uTrail: { value: this.trail },
        uBackward: { value: this.backward },
        uBody: { value: this.body },
        uRange: { value: this.range },
        uShow: { value: this.show },
        uEyes: { value: SHADOW_FORM.eyes.flat() },
      },
    });
    this.mesh = placedByShader(new Mesh(shadowModel(), material), ORDER);
  }
}
