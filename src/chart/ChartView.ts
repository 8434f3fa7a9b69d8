import { midnightOf, type Midnight } from '@/game/leviathan/Midnight';
import { blendPose } from '@/game/space/body';
import { game } from '@/play/game';
import { isMotionReduced } from '@/play/motion';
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
  private readonly her: Pose = { x: 0, z: 0, heading: 0 };
  private readonly skiff: Pose = { x: 0, z: 0, heading: 0 };
  private readonly lure: Pose = { x: 0, z: 0, heading: 0 };
  private readonly head: Pose = { x: 0, z: 0, heading: 0 };

  constructor(private readonly pen: Pen) {}

  draw(seconds: number): void {
    const { pen, camera, her, skiff, lure } = this;
    const { world, blend, kit } = game;
    blendPose(world.angler, blend, her);
    blendPose(world.skiff, blend, skiff);
    blendPose(world.lure, blend, lure);
    camera.frame(innerWidth, innerHeight, kit.rod.castRangeM, midnightOf(world) !== null);
    camera.follow(her, this.interest(), isMotionReduced(), seconds);

    this.layOutWater();
    const pixel = 1 / camera.scale;
    pen.lineCap = pen.lineJoin = 'round';
    drawDeer(pen);
    const midnight = midnightOf(world);
    if (midnight) this.showMidnight(midnight, pixel);
    drawAltar(pen, camera, pixel);
    drawShoal(pen, pixel);
    drawSkiff(pen, skiff, world.skiff);
    drawAngler(pen, her, world.angler, pixel);
    drawTackle(pen, her, lure, pixel);
    drawWisp(pen, pixel);
  }

  /** What must stay in view with her. */
  private interest(): Pose {
    const midnight = midnightOf(game.world);
    if (!midnight || midnight.stage === 'guardians' || midnight.stage === 'leaving') return this.lure;
    return blendPose(midnight.fish, game.blend, this.head);
  }

  private showMidnight(midnight: Midnight, pixel: number): void {
    drawMidnight(this.pen, midnight, this.her, this.camera);
    if (this.leviathan?.fish !== midnight.fish) this.leviathan = new Leviathan(midnight.fish);
    this.leviathan.draw(this.pen, pixel);
  }

  /** Lays down the printed sheet, and leaves the pen drawing in metres. */
  private layOutWater(): void {
    const { pen, camera } = this;
    const { canvas } = pen;
    const { water } = game.world;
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
