import { Quaternion, Vector3 } from 'three';
import type { FishBody, FishLook } from './types';

/** What every fish's body starts from, whoever draws it. */
export class BaseFishBody implements FishBody {
  readonly species: string;
  readonly cursed: boolean;
  readonly variant: number;
  readonly position = new Vector3();
  readonly quaternion = new Quaternion();
  length = 1;
  effort = 1;
  bend = 0;
  pixels = Infinity;
  visible = true;
  status: FishBody['status'] = 'building';

  constructor({ species, cursed, variant }: FishLook) {
    this.species = species;
    this.cursed = cursed;
    this.variant = variant;
  }
}
