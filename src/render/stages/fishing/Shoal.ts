import { type Object3D, type PerspectiveCamera, Sphere } from 'three';
import { STEP } from '@/game/clock';
import { MOST_FISH } from '@/game/fish/stock';
import type { Fish } from '@/game/fish/types';
import { fightOf } from '@/game/line/state';
import { approach, clamp, damp, GOLDEN_RATIO, smoothstep, wrapAngle } from '@/maths/scalar';
import type { LakeView } from '@/play/view/LakeView';
import { FishCrowd } from '@/render/actors/fish/FishCrowd';
import type { FishBody, FishLook } from '@/render/actors/fish/types';
import { RENDER_ORDER } from '@/render/environment/lake/lakeMaterial';
import { LAKE_MEDIUM } from '@/render/environment/lake/lakeMedium';
import type { Quality } from '@/render/core/quality';
import { viewOf } from '@/render/core/viewOf';
import { placeFish } from './placeFish';

const SECONDS_TO_GIVE_WAY = 1.5;
const TELL_SHAKE = { bend: 0.9, beat: 24, effort: 2.6 };

export const lookOf = ({ id, species, cursed }: Pick<Fish, 'id' | 'species' | 'cursed'>): FishLook => ({
  species: species.id,
  cursed,
  variant: (id * GOLDEN_RATIO) % 1,
});

interface Drawn {
  fish: Fish;
  body: FishBody;
  /** Each has its own, so that a fish which has just got away does not drop to where the others are. */
  givingWay: number;
}

/** The fish of the world, drawn as their real meshes. */
export class Shoal {
  readonly root: Object3D;
  private readonly crowd: FishCrowd;
  private readonly drawn: Drawn[] = [];
  private readonly bounds = new Sphere();

  constructor(quality: Quality) {
    const detail = quality.level === 'low' ? 'far' : 'tank';
    this.crowd = new FishCrowd({ capacity: MOST_FISH, detail, medium: LAKE_MEDIUM, quality });
    this.root = this.crowd.root;
    for (const mesh of this.root.children) mesh.renderOrder += RENDER_ORDER.submerged;
  }

  /** Gives each fish a body, and takes back those of the fish that have gone. Both lists keep the order of arrival. */
  syncFish(shoal: readonly Fish[]): void {
    const { drawn, crowd } = this;
    for (let index = drawn.length - 1; index >= 0; index--) {
      if (!shoal.includes(drawn[index].fish)) crowd.remove(drawn.splice(index, 1)[0].body);
    }
    while (drawn.length < shoal.length) {
      const fish = shoal[drawn.length];
      drawn.push({ fish, body: crowd.add(lookOf(fish)), givingWay: 0 });
    }
  }

  /** At an `fishFled` of 1, all but the Leviathan's guardians have fled. `height` is the picture's, in pixels. */
  update(view: LakeView, seconds: number, fishFled: number, camera: PerspectiveCamera, height: number): void {
    const { world } = view;
    this.syncFish(world.shoal);
    const fight = fightOf(world);
    const frustum = viewOf(camera);
    const focalPixels = (camera.projectionMatrix.elements[5] * height) / 2;
    for (const drawn of this.drawn) {
      const { fish, body } = drawn;
      const guardian = world.encounter?.holds(fish) ?? false;
      const onlooking = fight !== null && fish !== fight.fish && !guardian;
      drawn.givingWay = approach(drawn.givingWay, Number(onlooking), seconds / SECONDS_TO_GIVE_WAY);
      placeFish(
        body,
        fish,
        view,
        fish.presence * (guardian ? 1 : 1 - fishFled),
        smoothstep(0, 1, drawn.givingWay),
      );
      this.animate(view, fish, body, seconds);
      // Refraction lifts a fish by less than its depth, and the mirror shows a leaping one as far below as it is above.
      this.bounds.set(body.position, body.length + Math.abs(body.position.y)).center.y = 0;
      body.visible &&= frustum.intersectsSphere(this.bounds);
      body.pixels = (body.length * focalPixels) / body.position.distanceTo(camera.position);
    }
    this.crowd.update(seconds);
  }

  dispose(): void {
    this.crowd.dispose();
  }

  private animate({ world, time }: LakeView, fish: Fish, body: FishBody, seconds: number): void {
    const fight = fightOf(world);
    const telling = fish === fight?.fish && (fight.beat === 'tell' || fish.depth < 0);
    const turning = clamp(wrapAngle(fish.heading - fish.was.heading) / STEP / 3, -1, 1);
    body.effort = telling ? TELL_SHAKE.effort : Math.min(0.4 + 1.2 * fish.speed, 3);
    body.bend = telling
      ? TELL_SHAKE.bend * Math.sin(time * TELL_SHAKE.beat)
      : damp(body.bend, turning, 8, seconds);
  }
}
