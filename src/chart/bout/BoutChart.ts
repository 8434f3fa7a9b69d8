import type { Fish } from '@/game/fish/types';
import type { Bout } from '@/game/leviathan/types';
import { isMotionReduced } from '@/play/stores/motion';
import { motionOf } from '@/play/view/bout';
import type { LakeView } from '@/play/view/LakeView';
import { Leviathan } from '../Leviathan';
import { INK, type Pen } from '../pen';
import { clearPaneOf, type Spot } from '../screen';
import { drawDark } from './dark';
import { drawRide } from './ride';
import { flood, type Stage } from './stage';
import { drawWaterline } from './waterline';

/** Pixels: the margin for the walls, and the most to a unit across, as a share of the height. */
const CHANNEL = { margin: 18, widest: 0.4 };
const OPENING_SECONDS = 0.5;

/** One act of the fight with the Leviathan, which has the whole page. */
export class BoutChart {
  private readonly leviathan: Leviathan;
  private readonly met = new Map<number, string>();

  constructor(
    private readonly view: LakeView,
    readonly bout: Bout,
    fish: Fish,
  ) {
    this.leviathan = new Leviathan(view, fish);
  }

  /** The pen is in CSS pixels. Gives the place of what she steers. */
  draw(pen: Pen, width: number, height: number): Spot {
    const { view, bout, leviathan } = this;
    const isStill = isMotionReduced();
    const stage: Stage = {
      pen,
      view,
      bout,
      motion: motionOf(bout, view.blend),
      leviathan,
      width,
      height,
      pane: clearPaneOf(width, height),
      half: Math.min(width / 2 - CHANNEL.margin, CHANNEL.widest * height),
      time: isStill ? 0 : view.time,
    };
    const draw = bout.act === 'dark' ? drawDark : bout.act === 'waterline' ? drawWaterline : drawRide;
    const focus = draw(stage, this.met);
    if (!isStill && bout.time < OPENING_SECONDS) flood(stage, INK.ground, 1 - bout.time / OPENING_SECONDS);
    return focus;
  }
}
