import { modelNameOf } from '@/render/actors/fish/FishBuildQueue';
import { FishCrowd } from '@/render/actors/fish/FishCrowd';
import type { FishBody, FishMedium } from '@/render/actors/fish/types';
import type { Quality } from '@/render/core/quality';
import { lookOf, type Member } from './Troupe';

/** No lie has more species than there are models here, and no more fish than this are drawn finely at once. */
const MOST = { models: 8, fish: 2 };
/** CSS pixels from which a fish that is not at the lure is worth the fine model. One that has it keeps it a little longer. */
const LARGE = { pixels: 150, kept: 1.3 };

/** The `near` model, in place of the cheap one, for the fish at the lure and for the largest other. */
export class CloseUps {
  readonly crowd: FishCrowd;
  /** Never drawn. Each has its model built, and kept. */
  private readonly standIns = new Map<string, FishBody>();
  private readonly bodies = new Map<Member, FishBody>();

  constructor(medium: FishMedium, quality: Quality) {
    const capacity = MOST.models + MOST.fish;
    this.crowd = new FishCrowd({
      capacity,
      models: MOST.models,
      fades: true,
      detail: 'near',
      medium,
      quality,
    });
  }

  /** Has the models of these fish built, ahead of any cast. */
  prepare(members: readonly Member[]): void {
    const { crowd, standIns, bodies } = this;
    // With cursed forms there may not be room for all, so a fish that has come to the lure goes first.
    const attending = members.filter(({ actor, gone }) => !gone && actor.role !== 'swim');
    const needed = [...bodies.keys(), ...attending, ...members.filter(({ gone }) => !gone)];
    const wanted = [...new Map(needed.map(({ body }) => [modelNameOf(body), body]))].slice(0, MOST.models);
    for (const [name, standIn] of standIns) {
      if (wanted.some(([each]) => each === name)) continue;
      crowd.remove(standIn);
      standIns.delete(name);
    }
    for (const [name, look] of wanted)
      if (!standIns.has(name)) standIns.set(name, Object.assign(crowd.add(look), { visible: false }));
  }

  /** Call it once the members are posed. It hides the cheap body of each fish that it draws. */
  takeOver(members: readonly Member[]): void {
    const { crowd, bodies } = this;
    const chosen = members
      .filter((member) => this.claimOf(member) >= LARGE.pixels)
      .sort((one, other) => this.claimOf(other) - this.claimOf(one))
      .slice(0, MOST.fish);
    for (const [member, fine] of bodies) {
      if (chosen.includes(member)) continue;
      Object.assign(member.body.stroke, fine.stroke);
      crowd.remove(fine);
      bodies.delete(member);
    }
    for (const member of chosen) {
      const { body } = member;
      const fine = bodies.get(member) ?? crowd.add(lookOf(member.shown.fish));
      if (!bodies.has(member)) Object.assign(fine.stroke, body.stroke);
      bodies.set(member, fine);
      const { length, effort, bend, gape, flare, opacity } = body;
      Object.assign(fine, { length, effort, bend, gape, flare, opacity });
      fine.position.copy(body.position);
      fine.quaternion.copy(body.quaternion);
      body.visible = false;
    }
  }

  private claimOf(member: Member): number {
    const { body, actor } = member;
    if (!body.visible || this.standIns.get(modelNameOf(body))?.status !== 'ready') return 0;
    if (actor.role !== 'swim' && actor.role !== 'refuse' && actor.role !== 'bolt') return Number.MAX_VALUE;
    return body.pixels * (this.bodies.has(member) ? LARGE.kept : 1);
  }
}
