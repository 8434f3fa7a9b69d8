import type { Specimen } from '@/game/fish/types';
import { fightOf } from '@/game/line/state';
import type { GameEvent } from '@/game/world';
import type { LakeView } from '@/play/view/LakeView';
import type { Lake } from '@/render/environment/lake/Lake';
import { ordinaryFight } from './hookedFish';

const THRASH = { everySeconds: 0.3, speed: 1.2, deepest: 0.6, share: 0.4 };
const [KNOCK_RING, TAKEN_SPRAY] = [3, 2.4];

const splashOf = ({ lengthCm }: Specimen): number => Math.min(0.35 + lengthCm / 110, 3);

/** The spray and rings that the lure and a fish throw up at the surface. */
export class Splashes {
  private sinceThrash = 0;

  constructor(
    private readonly view: LakeView,
    private readonly lake: Lake,
  ) {}

  react(event: GameEvent): void {
    const { marks } = this.lake;
    const { lure, skiff } = this.view.world;
    const fight = fightOf(this.view.world);
    const ordinary = ordinaryFight(this.view.world);
    const isShallow = lure.depth < THRASH.deepest;
    if (event.kind === 'splash') marks.spray(event.x, event.z, 0.2);
    if (event.kind === 'bite' && isShallow) marks.ring(event.x, event.z, 1);
    if (event.kind === 'hooked' && fight && isShallow)
      marks.spray(event.x, event.z, 0.6 * splashOf(fight.fish));
    if (event.kind === 'breach' && ordinary) marks.spray(event.x, event.z, splashOf(ordinary.fish));
    if (event.kind === 'lost' && event.cause === 'taken' && isShallow)
      marks.spray(lure.x, lure.z, TAKEN_SPRAY);
    if (event.kind === 'omen' && event.omen === 'knock') marks.ring(skiff.x, skiff.z, KNOCK_RING);
    if (event.kind === 'landed') marks.spray(lure.x, lure.z, splashOf(event.fish));
  }

  /** A hooked fish that is fast and shallow tears the surface, which shows where it is. */
  update(seconds: number): void {
    const fight = ordinaryFight(this.view.world);
    this.sinceThrash += seconds;
    if (!fight || this.sinceThrash < THRASH.everySeconds) return;
    const { x, z, depth, speed } = fight.fish;
    if (depth < 0 || depth > THRASH.deepest || (speed < THRASH.speed && fight.beat !== 'tell')) return;
    this.sinceThrash = 0;
    this.lake.marks.spray(x, z, THRASH.share * splashOf(fight.fish));
  }
}
