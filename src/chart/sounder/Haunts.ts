import { pursuerOf, type Shadow } from '@/game/night/types';
import { lerp, smoothstep } from '@/maths/scalar';
import { isMotionReduced } from '@/play/stores/motion';
import { visitRemains } from '@/play/view/remains';
import { crossingOf, ShadowPose, showingOf } from '@/play/view/shadowPose';
import { useSettings } from '@/save/settings';
import { INK } from '../pen';
import type { Spot } from '../screen';
import { drawCreature } from './creature';
import type { Sheet } from './sheet';
import type { Echo } from './Shoal';

/** Shares of the screen's shorter side: the length of the shadow's jaws far off and near, its gap, and a shape's jaws. */
const SIZE = { far: 0.13, near: 0.3, gap: 0.36, passing: 0.24 };
/** Radians from the vertical at which it comes, on a wide screen and an upright one. */
const SLANT = { wide: 1, upright: 0.35 };
/** Pixels that a phantom's remains swell to. */
const LEAST_REMAINS = 110;

const isGentle = (): boolean => useSettings.getState().dread === 'reduced';

/** What low sanity puts on the sounder. */
export class Haunts {
  private rising: { shadow: Shadow; pose: ShadowPose; prey: Spot } | null = null;

  drawShape({ pen, view, frame, time }: Sheet): void {
    const { shape } = view.world.night;
    if (!shape) return;
    const { width, height } = frame;
    const jaws = SIZE.passing * Math.min(width, height);
    pen.save();
    pen.globalAlpha = showingOf(shape) * (isGentle() ? 0.2 : 0.42);
    pen.translate(
      (width / 2) * (1 + shape.heading * crossingOf(shape, isMotionReduced())),
      height * (0.55 - 0.12 * shape.height),
    );
    pen.scale(shape.heading * jaws, -jaws);
    drawCreature(pen, { gape: 0.1, phase: 1.5 * time, fire: 0, isGentle: isGentle() });
    pen.restore();
  }

  drawShadow({ pen, view, frame, time }: Sheet, echoes: Echo[], seconds: number): void {
    const { night } = view.world;
    const { shadow } = night;
    if (!shadow) return;
    if (this.rising?.shadow !== shadow)
      this.rising = { shadow, pose: new ShadowPose(), prey: { x: 0, y: 0 } };
    const { pose, prey } = this.rising;
    if (pursuerOf(night))
      Object.assign(prey, echoes.find(({ shown }) => shown.fish === shadow.fight.fish)?.middle);
    const { gap, lunge, sunk, gape, fire, opacity, side } = pose.follow(
      shadow,
      (2 * prey.x) / frame.width - 1,
      seconds,
    );
    const shorter = Math.min(frame.width, frame.height);
    const jaws = shorter * lerp(SIZE.near, SIZE.far, gap);
    pen.save();
    pen.globalAlpha = opacity * lerp(1, 0.6, gap);
    pen.translate(prey.x, prey.y);
    pen.scale(side > 0 ? -1 : 1, -1);
    pen.rotate(Math.PI / 2 - Math.abs(side) * SLANT[frame.width > frame.height ? 'wide' : 'upright']);
    pen.translate(-shorter * (SIZE.gap * gap + sunk) - jaws * lerp(1.05, 0.4, lunge), 0);
    pen.scale(jaws, jaws * lerp(0.4, 1, Math.abs(side)));
    drawCreature(pen, { gape, phase: 1.5 * time, fire, isGentle: isGentle() });
    pen.restore();
  }

  drawRemains({ pen, view }: Sheet, echoes: Echo[]): void {
    pen.strokeStyle = INK.pearl;
    pen.lineWidth = 1.8;
    for (const { fish, undone } of view.world.night.phantoms) {
      const echo = echoes.find(({ shown }) => shown.fish === fish);
      if (undone === null || !echo) continue;
      const length = lerp(echo.length, Math.max(echo.length, LEAST_REMAINS), smoothstep(0, 0.5, undone));
      const aft = echo.facing > 0 ? -length : length;
      visitRemains(undone, isGentle(), ([fromX, fromY, toX, toY], light) => {
        pen.globalAlpha = light;
        pen.beginPath();
        pen.moveTo(echo.x + fromX * aft, echo.y - fromY * length);
        pen.lineTo(echo.x + toX * aft, echo.y - toY * length);
        pen.stroke();
      });
    }
    pen.globalAlpha = 1;
  }
}
