import { fightOf } from '@/game/line/state';
import { approach } from '@/maths/scalar';
import { shapeOf } from '../pen';
import { COVER_TILES } from './coverTiles';
import { footOf, type Sheet } from './sheet';

const WIDTH = 320;
const LOOM_SECONDS = 0.6;

/** What a hooked fish makes for. It is drawn before the bed, which hides its foot. */
export class Cover {
  private loom = 0;
  private edge = { along: 0, side: 1 };

  /** Given infinite seconds, it is there at once. */
  draw({ pen, view, water, frame }: Sheet, seconds: number): void {
    const cover = fightOf(view.world)?.course?.cover;
    this.edge = cover ?? this.edge;
    this.loom = approach(this.loom, cover ? 1 : 0, seconds / LOOM_SECONDS);
    if (this.loom === 0) return;
    const { height, body, line, seamless, fill, ink } = COVER_TILES[water.id];
    const unit = frame.size / 100;
    const surface = frame.yOf(0);
    const foot = (Math.min(frame.yOf(footOf(water) + 1), frame.height) - surface) / unit;
    const fading = (colour: string): CanvasGradient => {
      const fade = pen.createLinearGradient(0, 0, WIDTH, 0);
      fade.addColorStop(0.3, colour);
      fade.addColorStop(1, `${colour}00`);
      return fade;
    };

    pen.save();
    pen.globalAlpha = this.loom;
    pen.translate(frame.xOf(this.edge.along), surface);
    pen.scale(this.edge.side * unit, unit);
    pen.fillStyle = fading(fill);
    pen.strokeStyle = fading(ink);
    pen.lineWidth = 1.5 / unit;
    const first = Math.max(Math.floor(-surface / unit / height), 0) * height;
    pen.translate(0, first);
    for (let top = first; top < foot; top += height) {
      pen.fill(shapeOf(body));
      pen.stroke(shapeOf(seamless ? line : body + line));
      pen.translate(0, height);
    }
    pen.restore();
  }
}
