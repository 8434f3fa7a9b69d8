import { FishCrowd } from '@/render/actors/fish/FishCrowd';
import type { FishBody, FishMedium } from '@/render/actors/fish/types';
import type { Quality } from '@/render/core/quality';
import { lookOf, type Member } from './Troupe';

/** No lie has more species than this, and no more fish than this are drawn finely at once. */
const MOST = { species: 8, fish: 2 };
/** CSS pixels from which a fish that is not at the lure is worth the fine model. One that has it keeps it a little longer. */
const LARGE = { pixels: 150, kept: 1.3 };

/** The `near` model, in place of the cheap one, for the fish at the lure and for the largest other. */
export class CloseUps {
  readonly crowd: FishCrowd;
  /** Never drawn. Each has its species built, and kept. */
  private readonly standIns = new Map<string, FishBody>();
  private readonly bodies = new Map<Member, FishBody>();

  constructor(medium: FishMedium, quality: Quality) {
    const capacity = MOST.species + MOST.fish;
    this.crowd = new FishCrowd({
      capacity,
      species: MOST.species,
      fades: true,
      detail: 'near',
      medium,
      quality,
    });
  }

  /** Has the species of these fish built, ahead of any cast. */
  prepare(members: readonly Member[]): void {
    const { crowd, standIns, bodies } = this;
    const needed = [...bodies.keys(), ...members.filter(({ gone }) => !gone)];
    const wanted = [...new Set(needed.map(({ body }) => body.species))].slice(0, MOST.species);
    for (const [species, standIn] of standIns) {
      if (wanted.includes(species)) continue;
      crowd.remove(standIn);
      standIns.delete(species);
    }
    for (const species of wanted) {
      if (standIns.has(species)) continue;
      standIns.set(
        species,
        Object.assign(crowd.add({ species, cursed: false, variant: 0 }), { visible: false }),
      );
    }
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
    if (!body.visible || this.standIns.get(body.species)?.status !== 'ready') return 0;
    if (actor.role !== 'swim' && actor.role !== 'refuse' && actor.role !== 'bolt') return Number.MAX_VALUE;
    return body.pixels * (this.bodies.has(member) ? LARGE.kept : 1);
  }
}
