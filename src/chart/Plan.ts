import { midnightOf, type Midnight } from '@/game/leviathan/Midnight';
import { isMotionReduced } from '@/play/stores/motion';
import type { LakeView } from '@/play/view/LakeView';
import type { Pose } from '@/waters/types';
import { drawAltar } from './altar';
import { Camera } from './Camera';
import { drawDeer } from './deer';
import { drawAngler, drawSkiff } from './figures';
import { drawShoal } from './fish';
import { drawKnock } from './knock';
import { Leviathan } from './Leviathan';
import { drawLieMarks } from './lies/marks';
import { drawSigns } from './lies/signs';
import { clipToOpenWater, drawMidnight } from './midnight';
import type { Pen } from './pen';
import { BaseMap } from './BaseMap';
import { drawTackle } from './tackle';
import { drawWisp } from './wisp';

/** The water from above, with north up. */
export class Plan {
  readonly camera = new Camera();
  private baseMap: BaseMap | null = null;
  private leviathan: Leviathan | null = null;

  constructor(
    private readonly pen: Pen,
    private readonly view: LakeView,
  ) {}

  /** Call it every frame, seen or not, so that the plan comes back where the fight has led. */
  follow(seconds: number): void {
    const { camera, view } = this;
    const { world, kit, angler } = view;
    camera.frame(innerWidth, innerHeight, kit.rod.castRangeM, midnightOf(world) !== null);
    camera.follow(angler, this.interest(), isMotionReduced(), seconds);
  }

  /** There are `density` device pixels to a CSS pixel. */
  draw(density: number): void {
    const { pen, camera, view } = this;
    const { world } = view;
    this.layOutWater(density);
    const pixel = 1 / camera.scale;
    drawDeer(pen, view);
    const midnight = midnightOf(world);
    if (midnight) this.showMidnight(midnight, pixel);
    drawAltar(pen, view, camera, pixel);
    if (!midnight) drawSigns(pen, view, pixel);
    drawShoal(pen, view, pixel);
    drawKnock(pen, view, pixel);
    drawSkiff(pen, view.skiff, world.skiff);
    drawAngler(pen, view, pixel);
    drawTackle(pen, view, pixel);
    drawWisp(pen, view.wisp, pixel);
    pen.setTransform(density, 0, 0, density, 0, 0);
    if (!midnight) drawLieMarks(pen, view, camera);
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
    this.pen.save();
    clipToOpenWater(this.pen, this.view.world.water, midnight.fish);
    this.leviathan.draw(this.pen, pixel);
    this.pen.restore();
  }

  /** Lays down the printed sheet, and leaves the pen drawing in metres. */
  private layOutWater(density: number): void {
    const { pen, camera } = this;
    const { width, height } = pen.canvas;
    const { water } = this.view.world;
    const perMetre = camera.scale * density;
    if (
      this.baseMap?.water !== water ||
      this.baseMap.perMetre !== perMetre ||
      this.baseMap.density !== density
    )
      this.baseMap = new BaseMap(water, perMetre, density);
    // Whole pixels, so that the tiles meet without a seam.
    const left = Math.round(camera.x * perMetre - width / 2);
    const top = Math.round(camera.z * perMetre - height / 2);
    pen.resetTransform();
    this.baseMap.show(pen, left, top);
    pen.setTransform(perMetre, 0, 0, perMetre, -left, -top);
  }
}
