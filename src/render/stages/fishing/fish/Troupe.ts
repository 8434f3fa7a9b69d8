import { Sphere } from 'three';
import { MOST_FISH } from '@/game/fish/stock';
import type { Fish } from '@/game/fish/types';
import { approach, ease, GOLDEN_RATIO } from '@/maths/scalar';
import type { LakeView, ShownFish } from '@/play/view/LakeView';
import { FishCrowd } from '@/render/actors/fish/FishCrowd';
import type { FishBody, FishLook, FishMedium } from '@/render/actors/fish/types';
import type { Quality } from '@/render/core/quality';
import { placeFish } from '../placeFish';
import { isHooked } from './acts';
import { type Actor, actorOf } from './Actor';
import type { Lens } from './Lens';

/** The shoal, one that is making off, and a few of the last lie's that are still fading. */
export const MOST_DRAWN = MOST_FISH + 8;
const FADE_SECONDS = 0.6;

export const lookOf = ({ id, species, cursed }: Pick<Fish, 'id' | 'species' | 'cursed'>): FishLook => ({
  species: species.id,
  cursed,
  variant: (id * GOLDEN_RATIO) % 1,
});

export interface Member {
  shown: ShownFish;
  readonly actor: Actor;
  readonly body: FishBody;
  /** The rules have dropped it. */
  gone: boolean;
  /** Rises once its model is ready and falls once it has gone, so that neither is sudden. */
  faded: number;
}

const bounds = new Sphere();

/** A body for each fish of the shoal, in one medium. */
export class Troupe {
  readonly crowd: FishCrowd;
  readonly members: Member[] = [];

  constructor(medium: FishMedium, quality: Quality) {
    const detail = quality.level === 'low' ? 'far' : 'tank';
    this.crowd = new FishCrowd({ capacity: MOST_DRAWN, fades: true, detail, medium, quality });
  }

  sync({ shoal }: LakeView): void {
    const { members } = this;
    for (const member of [...members]) {
      const shown = shoal.find(({ fish }) => fish === member.shown.fish);
      member.shown = shown ?? member.shown;
      member.gone = !shown;
      // A fish that has been landed is shown by something else.
      if (member.gone && (member.faded === 0 || isHooked(member.actor.role))) this.dismiss(member);
    }
    for (const shown of shoal) {
      if (members.some((member) => member.shown.fish === shown.fish)) continue;
      const spare = members.length === MOST_DRAWN && members.find(({ gone }) => gone);
      if (spare) this.dismiss(spare);
      // One that makes off is a copy of the fish that was hooked.
      const original = members.find((member) => member.shown.fish.id === shown.fish.id);
      if (original) actorOf(shown.fish).takeOverFrom(original.actor);
      const body = this.crowd.add(lookOf(shown.fish));
      const faded = Number(body.status === 'ready');
      members.push({ shown, actor: actorOf(shown.fish), body, gone: false, faded });
    }
  }

  /** Poses every body. `sight` says how much of a posed fish this picture shows, from 0 to 1. */
  pose(view: LakeView, lens: Lens, seconds: number, still: boolean, sight: (member: Member) => number): void {
    for (const member of this.members) {
      const { shown, actor, body, gone } = member;
      const { fish } = shown;
      member.faded = approach(member.faded, Number(!gone && body.status === 'ready'), seconds / FADE_SECONDS);
      if (!gone) actor.advance(view, shown, still, lens.eye);
      body.length = lens.lengthOf(fish.lengthCm / 100, actor.mouth, actor.enlarged);
      placeFish(body, fish, actor, view);
      body.pixels = lens.pixelsOf(body.length, body.position);
      body.opacity = ease(fish.presence * (1 - actor.fled)) * member.faded * sight(member);
      // Refraction lifts a fish near the surface, and the mirror shows a leaping one below it.
      bounds.set(body.position, body.length + Math.max(2 * body.position.y, 0.5));
      body.visible = body.opacity > 0.01 && lens.frustum.intersectsSphere(bounds);
    }
  }

  private dismiss(member: Member): void {
    this.members.splice(this.members.indexOf(member), 1);
    this.crowd.remove(member.body);
  }
}
