import { midnightOf, type Midnight } from '@/game/leviathan/Midnight';
import { isMotionReduced } from '@/play/stores/motion';
import type { LakeView } from '@/play/view/LakeView';
import type { Pose } from '@/waters/types';
import { drawAltar } from './altar';
import { Camera } from './Camera';
import { drawDeer } from './deer';
import { drawAngler, drawSkiff } from './figures';
import { drawShoal } from './fish';
import { Leviathan } from './Leviathan';
import { drawMidnight } from './midnight';
import type { Pen } from './pen';
import { BaseMap } from './BaseMap';
import { drawTackle } from './tackle';
import { drawWisp } from './wisp';

const DENSEST_PIXELS = 2;

/** Draws the game's world, frame by frame, on a canvas that fills the viewport. */
export class ChartView {
  readonly camera = new Camera();
  private baseMap: BaseMap | null = null;
  private leviathan: Leviathan | null = null;

  constructor(
    private readonly pen: Pen,
    private readonly view: LakeView,
  ) {}

  draw(seconds: number): void {
    const { pen, camera, view } = this;
    const { world, kit, angler } = view;
    camera.frame(innerWidth, innerHeight, kit.rod.castRangeM, midnightOf(world) !== null);
    camera.follow(angler, this.interest(), isMotionReduced(), seconds);

    this.layOutWater();
    const pixel = 1 / camera.scale;
    pen.lineCap = pen.lineJoin = 'round';
    drawDeer(pen, view);
    const midnight = midnightOf(world);
    if (midnight) this.showMidnight(midnight, pixel);
    drawAltar(pen, view, camera, pixel);
    drawShoal(pen, view, pixel);
    drawSkiff(pen, view.skiff, world.skiff);
    drawAngler(pen, view, pixel);
    drawTackle(pen, view, pixel);
    drawWisp(pen, view.wisp, pixel);
  }

  /** What must stay in view with the angler. */
  private interest(): Pose {
    const midnight = midnightOf(this.view.world);
    if (!midnight || midnight.stage === 'guardians' || midnight.stage === 'leaving') return this.view.lure;
    return this.view.poseOf(midnight.fish);
  }

  private showMidnight(midnight: Midnight, pixel: number): void {
    drawMidnight(this.pen, midnight, this.view.angler, this.camera);
    if (this.leviathan?.fish !== midnight.fish) this.leviathan = new Leviathan(this.view, midnight.fish);
    this.leviathan.draw(this.pen, pixel);
  }

  /** Lays down the printed sheet, and leaves the pen drawing in metres. */
  private layOutWater(): void {
    const { pen, camera } = this;
    const { canvas } = pen;
    const { water } = this.view.world;
    const density = Math.min(devicePixelRatio, DENSEST_PIXELS);
    const width = Math.round(camera.width * density);
    const height = Math.round(camera.height * density);
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });

    const perMetre = camera.scale * density;
    if (this.baseMap?.water !== water || this.baseMap.perMetre !== perMetre)
      this.baseMap = new BaseMap(water, perMetre, density);
    // Whole pixels, so that the tiles meet without a seam.
    const left = Math.round(camera.x * perMetre - width / 2);
    const top = Math.round(camera.z * perMetre - height / 2);
    pen.resetTransform();
    this.baseMap.show(pen, left, top);
    pen.setTransform(perMetre, 0, 0, perMetre, -left, -top);
  }
}
