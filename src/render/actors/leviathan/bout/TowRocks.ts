import { type IUniform, type Color, Vector3, Vector4 } from 'three';
import type { Hazard } from '@/game/leviathan/types';
import { evenSpline } from '@/maths/curves';
import { approach, fract, lerp, smoothstep, TAU } from '@/maths/scalar';
import { lakeMaterial, LAYER } from '@/render/environment/lake/lakeMaterial';
import { SKIFF } from '@/waters/measures';
import { Crags } from './Crags';
import vertex from './glsl/crag.vert.glsl?raw';
import fragment from './glsl/rock.frag.glsl?raw';
import { rockZ } from './rocks';
import { CHANNEL, type Track } from './Track';

export const SURF_SLOTS = 6;
/** Metres. A rock is a row of teeth, which stand on roots this deep. */
const TOOTH = { apart: 1.35, radius: 1.2, height: [1.1, 3], root: 2, waist: 0.85 } as const;
/** Metres ahead between which rocks come up out of the sea. */
const RISING = [88, 66] as const;
/** Sea stacks go by on either hand, to give the tow its speed. */
const STACKS = {
  count: 12,
  apart: 13,
  aside: [24, 52],
  radius: [2.2, 5],
  height: [9, 24],
  rising: [140, 105],
} as const;
const SECONDS = { breaking: 0.12, sinking: 0.7 };
/** Metres from the angler, ahead and astern, within which a tooth in the skiff's way is broken. */
const REACH = { ahead: SKIFF.bow + 2.4, astern: SKIFF.stern + 1 };

const [foot, size] = [new Vector3(), new Vector3()];

const chanceOf = (seed: number): number => fract(Math.sin(seed * 12.9898) * 43758.5453);

/** The rocks that the angler steers off in the tow. */
export class TowRocks {
  readonly crags: Crags;
  /** For the foam: the x and z of the nearest, half their widths, and how far they stand. */
  readonly surf = Array.from({ length: SURF_SLOTS }, () => new Vector4());
  /** How much of each tooth is left. */
  private readonly teeth = new WeakMap<Hazard, number[]>();
  private standing = 0;

  constructor(uShine: IUniform<Color>) {
    const material = lakeMaterial({ vertex, fragment, uniforms: { uShine } });
    this.crags = new Crags(material, 64, evenSpline([1, 0.95, 0.86, 0.74, 0.7, 0.56, 0.5, 0.36, 0]));
    this.crags.mesh.layers.enable(LAYER.mirrored);
  }

  update(track: Track, seconds: number, still: boolean): void {
    const isTow = track.isOn && track.bout?.act === 'tow';
    this.standing = approach(this.standing, isTow ? track.turn : 0, seconds / SECONDS.sinking);
    this.crags.clear();
    for (const slot of this.surf) slot.w = 0;
    this.crags.mesh.visible = this.standing > 0;
    if (this.standing === 0) return;
    track.rocks.forEach((rock, index) => this.addRock(track, rock, this.surf.at(index), seconds));
    this.addStacks(still ? 0 : track.towed);
  }

  private addRock(track: Track, rock: Hazard, surf: Vector4 | undefined, seconds: number): void {
    const [left, right] = [CHANNEL * rock.from + TOOTH.waist, CHANNEL * rock.to - TOOTH.waist];
    const count = Math.max(Math.ceil((right - left) / TOOTH.apart) + 1, 2);
    const teeth = this.teeth.get(rock) ?? Array<number>(count).fill(1);
    this.teeth.set(rock, teeth);
    const z = rockZ(track, rock);
    const risen = this.standing * smoothstep(...RISING, -z);
    surf?.set((left + right) / 2, z, (right - left) / 2, risen);
    for (let tooth = 0; tooth < count; tooth++) {
      const chance = chanceOf(rock.at + tooth);
      const x = lerp(left, right, tooth / (count - 1));
      const isInTheWay = Math.abs(x - track.aside) < TOOTH.waist + SKIFF.beam / 2 - 0.1;
      if (teeth[tooth] < 1 || (isInTheWay && z > -REACH.ahead && z < REACH.astern))
        teeth[tooth] = approach(teeth[tooth], 0, seconds / SECONDS.breaking);
      const height = TOOTH.root + lerp(...TOOTH.height, chance);
      foot.set(x, -TOOTH.root - height * (1 - risen * teeth[tooth]), z + 0.7 * (fract(9 * chance) - 0.5));
      if (risen * teeth[tooth] > 0)
        this.crags.add(
          foot,
          size.set(TOOTH.radius, height, TOOTH.radius),
          TAU * fract(5 * chance),
          0.2 * (fract(7 * chance) - 0.5),
        );
    }
  }

  private addStacks(towed: number): void {
    const first = Math.floor(towed / STACKS.apart) - 1;
    for (let stack = first; stack < first + STACKS.count; stack++) {
      const [chance, z] = [chanceOf(stack), towed - stack * STACKS.apart];
      const [radius, height] = [lerp(...STACKS.radius, chance), lerp(...STACKS.height, chance)];
      const risen = this.standing * smoothstep(...STACKS.rising, -z);
      const x = (stack % 2 ? 1 : -1) * (radius + lerp(...STACKS.aside, fract(13 * chance)));
      foot.set(x, -TOOTH.root - height * (1 - risen), z);
      this.crags.add(foot, size.set(radius, height, radius), TAU * fract(5 * chance), 0.2 * (chance - 0.5));
    }
  }
}
