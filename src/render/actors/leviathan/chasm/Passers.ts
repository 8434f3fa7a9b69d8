import { Euler, type Group, Quaternion } from 'three';
import { TIERS, type WaterId } from '@/catalogue/tiers';
import { fract, GOLDEN_RATIO, lerp, smoothstep } from '@/maths/scalar';
import { FishCrowd } from '@/render/actors/fish/FishCrowd';
import type { FishBody } from '@/render/actors/fish/types';
import type { Quality } from '@/render/core/quality';
import type { Medium } from '@/render/environment/underwater/medium/Medium';
import playLight from '@/render/stages/fishing/glsl/playLight.frag.glsl?raw';
import { fallAt } from './shape';

/** Each water's fish, and their metres. */
// prettier-ignore
const CAST: Record<WaterId, Record<string, number>> = {
  reedShallows: { 'european-perch': 1, rudd: 0.9, tench: 1.1 },
  riverMouth: { 'sockeye-salmon': 1.4, 'rainbow-trout': 1.2, 'golden-dorado': 1.4 },
  drownedForest: { 'northern-pike': 1.8, arapaima: 2.6, paddlefish: 2.1 },
  brackishNarrows: { tarpon: 2.1, 'striped-bass': 1.4, 'bull-shark': 2.7 },
  reefWall: { 'emperor-angelfish': 0.9, 'humphead-wrasse': 1.8, 'moorish-idol': 0.8 },
  openBlue: { 'yellowfin-tuna': 1.9, sailfish: 2.9, 'scalloped-hammerhead': 3 },
  twilight: { opah: 1.4, 'giant-oarfish': 3.6, coelacanth: 1.7 },
  abyss: { 'humpback-anglerfish': 1.1, 'pelican-eel': 1.9, 'goblin-shark': 2.7 },
};
const SPECIES = TIERS.flatMap(({ id }) => Object.entries(CAST[id]));
const A_WATER = { species: SPECIES.length / TIERS.length, fish: 6 };
const ENLARGED = 1.3;
/** They flee the way that the line goes, so they pass at only this share of its speed. */
const PASSING = 0.42;
/** Metres along the ride, from the lantern, between which one is drawn. It is level with `middle` in its own depth. */
const SEEN = { from: -7, to: 17, fading: 4, middle: 3 };
/** Between the ledges and the eye, and out by the walls, where they hide little. */
const PLACE = { z: [4.2, 5.4], x: [2.4, 4.8] } as const;

const attitude = new Euler(0, 0, 0, 'YXZ');
const turn = new Quaternion();

/** The real fish of each water, which a sounding goes by. */
export class Passers {
  readonly root: Group;
  private readonly crowd: FishCrowd;
  private bodies: FishBody[] = [];

  constructor({ fish }: Medium, quality: Quality) {
    const medium = { ...fish, fragment: fish.fragment + playLight };
    const capacity = TIERS.length * A_WATER.fish;
    this.crowd = new FishCrowd({
      capacity,
      models: SPECIES.length,
      detail: 'tank',
      fades: true,
      medium,
      quality,
    });
    this.root = this.crowd.root;
  }

  /** Has them built, in the worker. */
  call(): void {
    this.bodies = Array.from({ length: TIERS.length * A_WATER.fish }, (_, index) => {
      const water = Math.floor(index / A_WATER.fish);
      const [species, length] = SPECIES[water * A_WATER.species + (index % A_WATER.species)];
      const body = this.crowd.add({ species, cursed: false, variant: fract(index * GOLDEN_RATIO) });
      return Object.assign(body, { length: ENLARGED * length, effort: 1.8 });
    });
  }

  /** `way` is -1 on the way down and 1 on the way up. Each shows its flank to an eye of this attitude. */
  update(depth: number, way: number, eye: Quaternion, narrowing: number, seconds: number): void {
    this.bodies.forEach((body, index) => {
      const ahead = SEEN.middle + PASSING * way * (depth - fallAt((index + 0.5) / A_WATER.fish));
      const y = way * ahead - depth;
      body.opacity =
        smoothstep(SEEN.from, SEEN.from + SEEN.fading, ahead) *
        smoothstep(SEEN.to, SEEN.to - SEEN.fading, ahead) *
        smoothstep(-1, -3, y);
      body.visible = body.opacity > 0;
      const side = index % 2 ? 1 : -1;
      const x = side * (narrowing * lerp(...PLACE.x, body.variant) - 0.07 * ahead + 0.4);
      body.position.set(x, y, lerp(...PLACE.z, fract(7 * body.variant)));
      attitude.set(way * lerp(0.15, 0.6, body.variant), -side * lerp(1.3, 1.9, fract(3 * body.variant)), 0);
      body.quaternion.multiplyQuaternions(eye, turn.setFromEuler(attitude));
    });
    this.crowd.update(seconds);
  }

  dispose(): void {
    this.crowd.dispose();
  }
}
