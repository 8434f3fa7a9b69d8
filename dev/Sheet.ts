import { MathUtils, PerspectiveCamera, Scene, WebGLRenderer } from 'three';
import { Composer } from '@/render/core/Composer';
import { QUALITY, type Quality, type QualityLevel } from '@/render/core/quality';
import type { Pose } from '@/waters/types';

export const query = new URLSearchParams(location.search);

export const qualityOr = (usual: QualityLevel): Quality =>
  QUALITY[(query.get('quality') ?? usual) as QualityLevel];

/** Metres and degrees. */
export type View = Record<'behind' | 'height' | 'pitch' | 'fov', number>;

/** A page of pictures in a grid, each drawn in turn from one scene. */
export class Sheet {
  readonly scene = new Scene();
  readonly camera: PerspectiveCamera;
  readonly renderer: WebGLRenderer;
  readonly width: number;
  readonly height: number;
  composer?: Composer;
  private readonly page = document.createElement('canvas');
  private drawn = 0;

  constructor(
    pictures: number,
    private readonly columns: number,
    private readonly quality: Quality,
    /** Of each picture. Without it they share the window. */
    size?: readonly number[],
  ) {
    const rows = Math.ceil(pictures / columns);
    [this.width, this.height] = size ?? [Math.floor(innerWidth / columns), Math.floor(innerHeight / rows)];
    Object.assign(this.page, { width: this.width * columns, height: this.height * rows });
    this.camera = new PerspectiveCamera(50, this.width / this.height, 0.1, 1000);
    this.renderer = new WebGLRenderer({ antialias: quality.samples > 0 });
    this.renderer.setSize(this.width, this.height);
  }

  /** Draws as the game does, but with no vignette. The water's shaders treat the composer's linear buffer differently from the canvas. */
  compose(): void {
    if (!this.quality.composer) return;
    this.composer = new Composer(this.renderer, this.scene, this.camera, this.quality);
    this.composer.setSamples(this.quality.samples);
    this.composer.liftVignette(1);
  }

  standBehind({ x, z, heading }: Pose, { behind, height, pitch, fov }: View): void {
    const { camera } = this;
    camera.position.set(x - behind * Math.sin(heading), height, z + behind * Math.cos(heading));
    camera.rotation.set(MathUtils.degToRad(pitch), -heading, 0, 'YXZ');
    camera.fov = fov;
    camera.updateProjectionMatrix();
  }

  /** Draws the next picture. `caption` is asked once it is drawn. */
  draw(caption = (): string => ''): void {
    if (this.composer) this.composer.render(0);
    else this.renderer.render(this.scene, this.camera);
    const left = (this.drawn % this.columns) * this.width;
    const top = Math.floor(this.drawn++ / this.columns) * this.height;
    const pen = this.page.getContext('2d') as CanvasRenderingContext2D;
    pen.drawImage(this.renderer.domElement, left, top);
    pen.fillStyle = '#8496a0';
    pen.fillText(caption(), left + 6, top + 14);
  }

  show(): void {
    document.body.append(this.page);
    document.documentElement.dataset.scene = 'ready';
  }
}
