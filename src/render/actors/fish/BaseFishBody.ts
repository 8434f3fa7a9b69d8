import { Quaternion, Vector3 } from 'three';
import type { FishBody, FishLook, FishShape, Stroke } from './types';

const SLENDER: FishShape = {
  mouth: { ahead: 0.5, up: 0 },
  aft: 0.5,
  below: 0.1,
  above: 0.1,
  arc: 0.8,
  bearing: 'level',
};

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
  gape = 0;
  flare = 0;
  opacity = 1;
  readonly stroke: Stroke;
  shape = SLENDER;
  pixels = Infinity;
  visible = true;
  status: FishBody['status'] = 'building';

  constructor({ species, cursed, variant }: FishLook) {
    this.species = species;
    this.cursed = cursed;
    this.variant = variant;
    this.stroke = { tail: variant * 7, fins: variant * 3, effort: 1 };
  }
}
