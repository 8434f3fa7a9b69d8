import { Pass } from 'postprocessing';
import {
  type PerspectiveCamera,
  ShaderMaterial,
  type Texture,
  type TextureDataType,
  Vector2,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import fragmentShader from './glsl/backgroundBlur.frag.glsl?raw';
import vertexShader from './glsl/wholePicture.vert.glsl?raw';

/** All is sharp out to `sharpTo` metres. What is far beyond is blurred by `blur`, a radius as a share of the picture's height. */
export interface Focus {
  sharpTo: number;
  blur: number;
}

/** The blur is gathered in a picture no taller than this, whatever the screen. */
const MOST_ROWS = 360;

/** Depth of field behind a subject. It is off whenever there is no blur, and then draws nothing. */
export class BackgroundBlur extends Pass {
  private readonly gathered = new WebGLRenderTarget(1, 1, { depthBuffer: false });
  private readonly uniforms = {
    uPicture: { value: null as Texture | null },
    uDepth: { value: null as Texture | null },
    uGathered: { value: this.gathered.texture },
    uSharpDepth: { value: 1 },
    uBlur: { value: 0 },
    uRadius: { value: new Vector2() },
  };
  private readonly gather = this.materialOf(true);
  private readonly blend = this.materialOf(false);

  constructor() {
    super('BackgroundBlur');
    this.needsDepthTexture = true;
    this.enabled = false;
  }

  focusOn({ sharpTo, blur }: Focus, { near, far, aspect }: PerspectiveCamera): void {
    const { uSharpDepth, uBlur, uRadius } = this.uniforms;
    uSharpDepth.value = (far * (1 - near / sharpTo)) / (far - near);
    uRadius.value.set(blur / aspect, blur);
    uBlur.value = blur;
    this.enabled = blur > 0;
  }

  override initialize(_renderer: WebGLRenderer, _alpha: boolean, type: TextureDataType): void {
    this.gathered.texture.type = type;
  }

  override setSize(width: number, height: number): void {
    const share = Math.min(MOST_ROWS / height, 1);
    this.gathered.setSize(Math.round(width * share), Math.round(height * share));
  }

  override render(renderer: WebGLRenderer, input: WebGLRenderTarget, output: WebGLRenderTarget): void {
    this.uniforms.uPicture.value = input.texture;
    this.uniforms.uDepth.value = input.depthTexture;
    this.draw(renderer, this.gather, this.gathered);
    this.draw(renderer, this.blend, output);
  }

  private draw(renderer: WebGLRenderer, material: ShaderMaterial, target: WebGLRenderTarget): void {
    this.fullscreenMaterial = material;
    renderer.setRenderTarget(target);
    renderer.render(this.scene, this.camera);
  }

  private materialOf(gathers: boolean): ShaderMaterial {
    const { uniforms } = this;
    const defines = { GATHERS: gathers };
    return new ShaderMaterial({
      defines,
      uniforms,
      vertexShader,
      fragmentShader,
      depthTest: false,
      depthWrite: false,
    });
  }
}
