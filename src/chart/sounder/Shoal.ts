import { silhouetteOf } from '@/anatomy/silhouette';
import { STEP } from '@/game/clock';
import type { Fish } from '@/game/fish/types';
import { behindOf } from '@/game/line/plane';
import { fightOf } from '@/game/line/state';
import { approach, clamp, damp, lerp, smoothstep } from '@/maths/scalar';
import { carriageOf, type Doing } from '@/play/view/carriage';
import type { ShownFish } from '@/play/view/LakeView';
import type { Mark } from '@/play/view/marks';
import { CREST, DAGGER, STAR } from '../badges';
import { glow, INK, stamp, type Part } from '../pen';
import type { Spot } from '../screen';
import { spotOf, type Sheet } from './sheet';
import { Specimens } from './Specimens';

/** A fish as it lies on the screen, in pixels. Its spot is that of its mouth. */
export interface Echo extends Spot {
  shown: ShownFish;
  middle: Spot;
  length: number;
  height: number;
  /** From -1, facing left, to 1. */
  facing: number;
  /** Radians, nose down. */
  pitch: number;
  /** It is attending to the lure, or hooked. */
  leads: boolean;
}

/** The least pixels of any fish, and of the one that attends or is hooked. */
const SHORTEST = { any: 34, eased: 50, leading: 74 };
const RATE = { turn: 9, pitch: 7, swell: 5 };
const STEEPEST = 0.8;
/** How a hooked fish's body swings: radians a second, and radians. */
const STRUGGLES: Record<Doing, [pace: number, swing: number]> = {
  pull: [8, 0.07],
  run: [20, 0.1],
  dive: [13, 0.06],
  charge: [9, 0.03],
  leap: [20, 0.1],
  shake: [24, 0.34],
  turned: [12, 0.2],
};
const BADGES: Record<Mark, Part[]> = { uncaught: STAR, cursed: DAGGER, guardian: CREST };

/** At true scale a minnow would be a speck, so lengths ease toward a least. `lead` is from 0 to 1. */
export function pixelsOf(lengthCm: number, pixelsAMetre: number, lead: number): number {
  const least = clamp(0.62 * pixelsAMetre, SHORTEST.any, SHORTEST.eased);
  return Math.hypot(
    (lengthCm / 100) * pixelsAMetre,
    least * lerp(1, SHORTEST.leading / SHORTEST.eased, lead),
  );
}

/** The fish, side on. It remembers how each was lying, so that a turn is seen. */
export class Shoal {
  readonly specimens = new Specimens();
  private readonly postures = new WeakMap<Fish, { facing: number; pitch: number; lead: number }>();

  /** The fish that leads comes last, to be drawn on top. */
  sound(sheet: Sheet, seconds: number): Echo[] {
    return sheet.view.shoal
      .map((shown) => this.echoOf(sheet, shown, seconds))
      .sort((one, other) => Number(one.leads) - Number(other.leads) || other.length - one.length);
  }

  draw(sheet: Sheet, echo: Echo): void {
    const { pen, view, section, frame, look, time } = sheet;
    const { shown, x, y, middle, length, height, facing, pitch, leads } = echo;
    const { fish, mark } = shown;
    if (Math.abs(y - frame.height / 2) > frame.height / 2 + length) return;
    const fight = fightOf(view.world);
    const nearness = lerp(0.45, 1, smoothstep(5, 1, Math.abs(behindOf(section, shown))));
    const opacity = fish.presence * (leads ? 1 : nearness * (fight ? 0.4 : fish.wary > 0 ? 0.65 : 1));
    const carriage = fish === fight?.fish ? carriageOf(view.world, fight) : null;
    const [pace, swing] = carriage
      ? STRUGGLES[carriage.doing]
      : [leads ? 11 : 5, clamp(fish.speed * 0.06, 0.015, 0.08)];
    const beat = Math.sin(time * pace + fish.id) * swing * (1 - 0.5 * (carriage?.spent ?? 0));

    pen.save();
    pen.globalAlpha = 0.4 * opacity;
    if (fish.cursed) glow(pen, middle.x, middle.y, 0.7 * length, INK.rose);
    // A black fish in black water is seen against its own echo.
    else if (look.livingFrom) glow(pen, middle.x, middle.y, 0.75 * length, look.motes);
    pen.globalAlpha = opacity;
    pen.translate(x, y);
    pen.scale(-facing, 1);
    pen.rotate(-pitch + beat);
    // On its side, it is seen edge on.
    pen.scale(1 - Math.abs(beat), 1 - 0.5 * (carriage?.beaten ?? 0));
    this.specimens.draw(pen, fish, length);
    pen.restore();
    if (!mark) return;
    pen.globalAlpha = fish.presence;
    stamp(pen, BADGES[mark], middle.x, middle.y - height / 2 - 8, mark === 'uncaught' ? 0.75 : 1);
    pen.globalAlpha = 1;
  }

  private echoOf(sheet: Sheet, shown: ShownFish, seconds: number): Echo {
    const { fish, stage, heading } = shown;
    const fight = fightOf(sheet.view.world);
    const carriage = fish === fight?.fish ? carriageOf(sheet.view.world, fight) : null;
    const leads = stage !== null || carriage !== null;
    const swimming = sheet.section.facing(heading) < 0 ? -1 : 1;
    const toward = carriage ? carriage.facing * Math.cos(Math.PI * carriage.round) : swimming;
    const slope = Math.atan2((fish.depth - fish.wasDepth) / STEP, Math.max(fish.speed, 0.8));
    const posture = this.postures.get(fish) ?? { facing: toward, pitch: 0, lead: 0 };
    this.postures.set(fish, posture);
    const facing = (posture.facing = approach(posture.facing, toward, RATE.turn * seconds));
    const pitch = (posture.pitch = damp(
      posture.pitch,
      carriage ? -carriage.climb : clamp(slope, -STEEPEST, STEEPEST),
      RATE.pitch,
      seconds,
    ));
    posture.lead = damp(posture.lead, Number(leads), RATE.swell, seconds);

    const { x, y } = spotOf(sheet, shown);
    const { width, height } = silhouetteOf(fish.species.id);
    const length = pixelsOf(fish.lengthCm, Math.min(sheet.frame.across, sheet.frame.down), posture.lead);
    const unit = length / Math.max(width, height);
    const half = (width * unit) / 2;
    const middle = { x: x - facing * half * Math.cos(pitch), y: y - half * Math.sin(pitch) };
    return { shown, x, y, middle, length, height: height * unit, facing, pitch, leads };
  }
}
