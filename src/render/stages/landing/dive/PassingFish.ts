import { Euler, Group, Vector3 } from 'three';
import { DEGREE } from '@/maths/scalar';
import { STOPS } from '@/play/stores/landingScroll';
import { FishCrowd } from '@/render/actors/fish/FishCrowd';
import type { FishBody } from '@/render/actors/fish/types';
import type { Quality } from '@/render/core/quality';
import type { Medium } from '@/render/environment/underwater/medium/Medium';
import playLight from '../../fishing/glsl/playLight.frag.glsl?raw';
import { LURE } from '../shots';
import { CAST } from './cast';

/** In its own lengths: how far a fish swims for each stop that the page scrolls, and surges as it holds its place. */
const SWIM = { perStop: 1.3, surge: 0.05 };
/** Stops either side of its own within which a fish is drawn. It fades over the last of them. */
const SEEN = { within: 0.95, fading: 0.2 };

const offset = new Vector3();
const attitude = new Euler(0, 0, 0, 'YXZ');

/** The real fish on the way down. Each swims up to the lure as the page scrolls toward its stop, and on past it. */
export class PassingFish {
  readonly root = new Group();
  private readonly crowds: FishCrowd[];
  private readonly bodies: FishBody[];

  constructor({ fish }: Medium, quality: Quality) {
    const medium = { ...fish, fragment: fish.fragment + playLight };
    const stars = CAST.filter(({ isStar }) => isStar).length;
    const [near, others] = (this.crowds = [
      new FishCrowd({ capacity: stars, detail: 'near', fades: true, medium, quality }),
      new FishCrowd({ capacity: CAST.length - stars, detail: 'tank', fades: true, medium, quality }),
    ]);
    // The bodies of both crowds go before the fins of either, which would otherwise cut holes in them.
    for (const { root } of this.crowds) root.children.forEach((mesh, pass) => (mesh.renderOrder = pass));
    this.root.add(near.root, others.root);
    this.bodies = CAST.map(({ species, isStar }, index) =>
      (isStar ? near : others).add({ species, cursed: false, variant: index / CAST.length }),
    );
  }

  update(journey: number, time: number, seconds: number): void {
    CAST.forEach(({ stop, length, place, heading, pitch = 0, roll = 0 }, index) => {
      const body = this.bodies[index];
      const past = journey - STOPS.indexOf(stop);
      body.opacity = Math.min((SEEN.within - Math.abs(past)) / SEEN.fading, 1);
      body.visible = body.opacity > 0;
      const beat = 0.5 * time + 2 * index;
      body.length = length;
      body.effort = 0.6 + 0.35 * Math.cos(beat);
      body.bend = 0.2 * Math.sin(0.7 * beat);
      const yaw = (-90 - heading + 5 * Math.cos(0.7 * beat)) * DEGREE;
      body.quaternion.setFromEuler(attitude.set(pitch * DEGREE, yaw, roll * DEGREE));
      const ahead = length * (SWIM.perStop * past * Math.abs(past) + SWIM.surge * Math.sin(beat));
      body.position.set(0, 0, -ahead).applyQuaternion(body.quaternion);
      body.position.add(offset.fromArray(LURE[stop])).add(offset.fromArray(place));
    });
    for (const crowd of this.crowds) crowd.update(seconds);
  }

  dispose(): void {
    for (const crowd of this.crowds) crowd.dispose();
  }
}
