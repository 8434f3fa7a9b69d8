import { EffectComposer, EffectPass, FXAAEffect, RenderPass, VignetteEffect } from 'postprocessing';
import { type Camera, HalfFloatType, type Scene, UnsignedByteType, Vector2, type WebGLRenderer } from 'three';
import { BackgroundBlur } from './BackgroundBlur';
import { LightBloom } from './LightBloom';
import type { Quality } from './quality';

const VIGNETTE = { offset: 0.32, darkness: 0.5 };
/** A short search along each edge is cheap, and a light blend leaves the line and the stars their sharpness. */
const GENTLE_SMOOTHING = { samples: 4, subpixelQuality: 0.4 };

const size = new Vector2();

/** Draws the scene to a buffer, and from there to the canvas with its bloom and vignette. */
export class Composer {
  /** Depth of field, where light is worked out for each pixel. */
  readonly blur: BackgroundBlur | null;
  private readonly vignette = new VignetteEffect(VIGNETTE);
  private readonly chain: EffectComposer;
  private readonly renderer: WebGLRenderer;

  constructor(renderer: WebGLRenderer, scene: Scene, camera: Camera, quality: Quality) {
    this.renderer = renderer;
    this.blur = quality.fine ? new BackgroundBlur() : null;
    this.chain = new EffectComposer(renderer, {
      frameBufferType: quality.halfFloat ? HalfFloatType : UnsignedByteType,
    });
    const smoothing = quality.samples === 0 ? [Object.assign(new FXAAEffect(), GENTLE_SMOOTHING)] : [];
    // The blur reads the depth where it was drawn, so that need not be copied in every frame.
    this.chain.addPass(Object.assign(new RenderPass(scene, camera), { needsDepthBlit: false }));
    if (this.blur) this.chain.addPass(this.blur);
    this.chain.addPass(new EffectPass(camera, ...smoothing, new LightBloom(quality), this.vignette));
    this.startShaders();
  }

  setSamples(samples: number): void {
    this.chain.multisampling = samples;
    // Only whole pictures are drawn to the second buffer, where samples would double its memory for nothing.
    this.chain.outputBuffer.samples = 0;
    this.readyBlur();
  }

  /** The water has a vignette of its own, so this one is lifted by the share of the picture that is under it. */
  liftVignette(share: number): void {
    this.vignette.darkness = VIGNETTE.darkness * (1 - share);
  }

  /** For a scene that leaves while it is under water, or has the background blurred. */
  reset(): void {
    this.liftVignette(0);
    if (this.blur) this.blur.enabled = false;
  }

  render(seconds: number): void {
    const { chain, renderer } = this;
    const { width, height } = renderer.getDrawingBufferSize(size);
    if (width !== chain.inputBuffer.width || height !== chain.inputBuffer.height) {
      renderer.getSize(size);
      chain.setSize(size.width, size.height);
      this.readyBlur();
    }
    // Only the blur reads the depth, and bringing it out of its samples is a copy of the whole picture.
    chain.inputBuffer.resolveDepthBuffer = this.blur?.enabled ?? false;
    chain.render(seconds);
  }

  dispose(): void {
    this.chain.dispose();
  }

  /** Only the blur draws to the second buffer, which would otherwise be allocated in the middle of a landing. */
  private readyBlur(): void {
    if (this.blur) this.renderer.initRenderTarget(this.chain.outputBuffer);
  }

  /** A pass shows its materials only by drawing them, so each is run once on a renderer that compiles in place of drawing. */
  private startShaders(): void {
    const { chain, renderer } = this;
    const compiler = Object.create(renderer, {
      render: { value: renderer.compile.bind(renderer) },
    }) as WebGLRenderer;
    for (const pass of chain.passes)
      if (!(pass instanceof RenderPass)) pass.render(compiler, chain.inputBuffer, chain.outputBuffer, 0);
  }
}
