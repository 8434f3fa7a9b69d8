import { Matrix4, Vector3 } from 'three';
import type { Midnight } from '@/game/leviathan/Midnight';
import { fightOf } from '@/game/line/state';
import { lerp } from '@/maths/scalar';
import type { LakeView } from '@/play/view/LakeView';
import { uprightnessOf } from '@/render/core/uprightness';
import { BoutAnimator } from '../bout/BoutAnimator';
import { BOUT_LENGTH } from '../bout/stances';
import type { Track } from '../bout/Track';
import { JOINTS, Spine } from '../Spine';
import type { Flood } from './Flood';
import { ceilingAt } from './headroom';
import { LeviathanAnimator } from './LeviathanAnimator';
import { AMOUNTS, type PoseAmounts, POSES, SIDE, USUAL_LENGTH } from './poses';

const UP = new Vector3(0, 1, 0);
const [toTrack, back, skiff] = [new Matrix4(), new Vector3(), new Vector3()];

const pointOf = ({ snout, joints }: Spine, index: number): Vector3 =>
  index === 0 ? snout : joints[index - 1];

/** The Leviathan's one body, which passes from the lake's poses to the fight's and back. */
export class LeviathanBody {
  /** In the world, and while there is a track, in its frame. */
  readonly spine = new Spine();
  readonly onTrack = new Spine();
  readonly amounts: PoseAmounts = { ...POSES.shadow };
  private readonly inLake = new Spine();
  readonly animator = new LeviathanAnimator(this.inLake);
  readonly fighter = new BoutAnimator();
  private readonly path = Array.from({ length: JOINTS + 1 }, () => new Vector3());
  private wasOn = false;

  constructor(private readonly flood: Flood) {}

  /** With `seconds` of Infinity it takes the pose at once. So it does at a cut, which may find it far from its place. */
  update(
    view: LakeView,
    midnight: Midnight,
    track: Track,
    aspect: number,
    seconds: number,
    still: boolean,
  ): void {
    const { animator, fighter, path, amounts } = this;
    const { bout, share, isOn } = track;
    animator.update(view, midnight, this.flood.barsIt, track.hasCut ? Infinity : seconds, still);
    const isStrike = isOn && !this.wasOn;
    this.wasOn = isOn;
    if (isStrike) fighter.side = SIDE;
    const snaps = isStrike || (still && track.isNewAct);
    if (bout)
      fighter.update(
        track,
        bout,
        fightOf(view.world),
        uprightnessOf(aspect),
        snaps ? Infinity : seconds,
        still,
      );

    for (const name of AMOUNTS) amounts[name] = lerp(animator.amounts[name], fighter.amounts[name], share);
    const length = lerp(midnight.fish.lengthCm / 100, BOUT_LENGTH, share);
    path.forEach((point, index) => point.copy(pointOf(this.inLake, index)));
    back.lerpVectors(UP, fighter.back, share).normalize();
    if (bout) {
      this.blend(track, length);
      this.onTrack.lay(path, length);
      this.onTrack.orient(back);
      for (const point of path) point.applyMatrix4(track.frame);
      back.transformDirection(track.frame);
    }
    this.spine.lay(path, length);
    this.spine.orient(back);
  }

  private blend({ home, share, depth, aside }: Track, length: number): void {
    toTrack.copy(home).invert();
    skiff.set(aside, 0, 0);
    // Each pose keeps clear of the skiff, but the way between two of them may not.
    const between = Math.min(12 * share * (1 - share), 1);
    this.path.forEach((point, index) => {
      point.applyMatrix4(toTrack).y -= depth;
      point.lerp(pointOf(this.fighter.spine, index), share);
      point.y = lerp(point.y, Math.min(point.y, ceilingAt(skiff, point, length / USUAL_LENGTH, 0)), between);
    });
  }
}
