import { midnightOf } from '@/game/leviathan/Midnight';
import { mostDensityOf } from '@/maths/box';
import { approach, ease } from '@/maths/scalar';
import { isMotionReduced } from '@/play/stores/motion';
import { focusOnScreen, NO_PLAY } from '@/play/view/focusOnScreen';
import type { LakeView } from '@/play/view/LakeView';
import { BoutChart } from './bout/BoutChart';
import { INK, ring, type Pen } from './pen';
import { Plan } from './Plan';
import type { Spot } from './screen';
import { Sounder } from './sounder/Sounder';

const DENSEST_PIXELS = 2;
const CHANGE_SECONDS = 0.45;

/** Draws the game's world on a canvas that fills the viewport: as a plan, and with a line out, as an echo sounder. */
export class ChartView {
  readonly plan: Plan;
  private sounder: Sounder | null = null;
  private bout: BoutChart | null = null;
  /** From 0, for the plan alone, to 1 for the sounder alone. */
  private opened = 0;

  constructor(
    private readonly pen: Pen,
    private readonly view: LakeView,
  ) {
    this.plan = new Plan(pen, view);
  }

  draw(seconds: number): void {
    const { pen, plan, view } = this;
    const { water } = view.world;
    const density = this.fitCanvas();
    const isUnder = view.viewpoint !== 'above';
    if (this.sounder?.water !== water) {
      this.sounder = new Sounder(water, view);
      this.opened = Number(isUnder);
    }
    this.sounder.prepare();
    this.opened = approach(this.opened, Number(isUnder), isMotionReduced() ? 1 : seconds / CHANGE_SECONDS);

    plan.follow(seconds);
    if (this.drawBout(density)) return;
    if (this.opened < 1) plan.draw(density);
    const onPlan = plan.camera.spotOf(view.lure);
    Object.assign(focusOnScreen, onPlan, NO_PLAY);
    if (this.opened === 0) return;

    pen.setTransform(density, 0, 0, density, 0, 0);
    pen.save();
    if (this.opened < 1) this.openFrom(onPlan);
    const onSounder = this.sounder.draw(pen, innerWidth, innerHeight, seconds);
    pen.restore();
    if (isUnder) Object.assign(focusOnScreen, onSounder);
  }

  /** Says whether the Leviathan is on the line, and so has the page. */
  private drawBout(density: number): boolean {
    const { pen, view } = this;
    const midnight = midnightOf(view.world);
    if (!midnight?.bout) return false;
    if (this.bout?.bout !== midnight.bout) this.bout = new BoutChart(view, midnight.bout, midnight.fish);
    pen.setTransform(density, 0, 0, density, 0, 0);
    Object.assign(focusOnScreen, this.bout.draw(pen, innerWidth, innerHeight), NO_PLAY);
    return true;
  }

  /** The sounder spreads over the plan from the splash like a ring on the water, and draws back into it. */
  private openFrom({ x, y }: Spot): void {
    const { pen } = this;
    const farthest = Math.hypot(Math.max(x, innerWidth - x), Math.max(y, innerHeight - y));
    pen.strokeStyle = INK.aqua;
    pen.lineWidth = 3;
    ring(pen, x, y, farthest * ease(this.opened));
    pen.clip();
  }

  /** Gives the device pixels to a CSS pixel. */
  private fitCanvas(): number {
    const { pen } = this;
    const most = mostDensityOf({ width: innerWidth, height: innerHeight });
    const density = Math.min(devicePixelRatio, DENSEST_PIXELS, most);
    const [width, height] = [Math.floor(innerWidth * density), Math.floor(innerHeight * density)];
    if (pen.canvas.width !== width || pen.canvas.height !== height)
      Object.assign(pen.canvas, { width, height });
    pen.lineCap = pen.lineJoin = 'round';
    return density;
  }
}
