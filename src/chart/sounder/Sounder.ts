import { midnightOf } from '@/game/leviathan/Midnight';
import { fightOf } from '@/game/line/state';
import { isMotionReduced } from '@/play/stores/motion';
import type { PlayOnScreen } from '@/play/view/focusOnScreen';
import type { LakeView } from '@/play/view/LakeView';
import type { Water } from '@/waters/types';
import { drawVeil } from '../midnight';
import type { Pen } from '../pen';
import type { Spot } from '../screen';
import { drawActing } from './acting';
import { drawAngler } from './angler';
import { drawBed, drawLieScenery, drawRidges } from './bed';
import { Cover } from './cover';
import { Frame, type Extent } from './Frame';
import { Haunts } from './Haunts';
import { drawOverview, drawPointers, drawReach, drawScale } from './instruments';
import { drawLantern, drawLight, drawLine, lureSpot } from './line';
import { WATER_LOOKS } from './looks';
import { playOnScreen } from './playOnScreen';
import { Section } from './Section';
import type { Sheet } from './sheet';
import { Shoal } from './Shoal';
import { drawStanding } from './standing';
import { columnExtent, fightExtent, subjectOf } from './subjects';
import { drawSky, drawWater } from './water';

/** One water from the side, as an echo sounder would draw it. */
export class Sounder {
  private readonly section = new Section();
  private readonly frame = new Frame();
  private readonly cover = new Cover();
  private readonly haunts = new Haunts();
  private readonly shoal = new Shoal();
  /** The fixed frame, and the cast or the fight that it was chosen for. */
  private fixed: { of: object; extent: Extent } | null = null;
  private cast: object | null = null;

  constructor(
    readonly water: Water,
    private readonly view: LakeView,
  ) {}

  /** Call it every frame, seen or not, so that the specimens are ready before the cast. */
  prepare(): void {
    this.shoal.specimens.prepare(this.view.world.shoal);
  }

  /** The pen is in CSS pixels. Gives the place of the lure or the hooked fish, and of the rest of the play. */
  draw(pen: Pen, width: number, height: number, seconds: number): Spot & PlayOnScreen {
    const { view, water, section, frame, shoal } = this;
    const { world } = view;
    const isStill = isMotionReduced();
    frame.resize(width, height);
    if (view.viewpoint !== 'above') this.aim(isStill, seconds);
    const look = WATER_LOOKS[water.id];
    const sheet: Sheet = { pen, view, water, look, section, frame, time: isStill ? 0 : view.time };

    drawWater(sheet);
    drawSky(sheet);
    drawRidges(sheet);
    this.haunts.drawShape(sheet);
    drawStanding(sheet);
    drawLieScenery(sheet);
    this.cover.draw(sheet, isStill ? Infinity : seconds);
    drawReach(sheet);
    drawBed(sheet);
    const midnight = midnightOf(world);
    if (midnight) drawVeil(pen, midnight);

    const tip = drawAngler(sheet);
    const lure = lureSpot(sheet, tip);
    const echoes = shoal.sound(sheet, seconds);
    drawLight(sheet, lure);
    this.haunts.drawShadow(sheet, echoes, seconds);
    for (const echo of echoes) shoal.draw(sheet, echo);
    this.haunts.drawRemains(sheet, echoes);
    drawLine(sheet, tip, lure);
    drawActing(sheet, echoes, lure);
    if (!fightOf(world)) drawLantern(sheet, lure);

    drawScale(sheet);
    if (!isStill) drawOverview(sheet, echoes);
    drawPointers(sheet, echoes);
    return { ...lure, ...playOnScreen(sheet, echoes) };
  }

  private aim(isStill: boolean, seconds: number): void {
    const { view, section, frame } = this;
    const { plane, line } = view.world;
    const isNewCast = this.cast !== plane;
    this.cast = plane;
    section.follow(view);
    if (!isStill) return frame.follow(subjectOf(view, section), isNewCast ? Infinity : seconds);

    const fight = fightOf(view.world);
    const of = fight ?? plane;
    const along = section.along(view.lure);
    const hasLeft = fight && this.fixed && (along < this.fixed.extent.from || along > this.fixed.extent.to);
    if (!this.fixed || hasLeft || (this.fixed.of !== of && line.state !== 'lost')) {
      const extent = fight?.course
        ? fightExtent(view, section, fight, fight.course)
        : columnExtent(view, section);
      this.fixed = { of, extent };
    }
    frame.hold(this.fixed.extent);
  }
}
