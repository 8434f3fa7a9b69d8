import { Quaternion, Vector3 } from 'three';
import { clamp, lerp } from '@/maths/scalar';
import { buildModel } from '@/render/actors/leviathan/model/buildModel';
import { FOLDED, OPENS, PART } from '@/render/actors/leviathan/model/sheets';
import { JOINTS, LINK, NAPE } from '@/render/actors/leviathan/Spine';
import { QUALITY } from '@/render/core/quality';

/** One vertex in this many stands for the rest. */
const THINNING = 7;

const vertices = Object.values(await buildModel(QUALITY.low)).flatMap(
  ({ attributes: { position, opening, rig } }) =>
    Array.from({ length: position.count }, (_, index) => ({
      at: new Vector3().fromBufferAttribute(position, index),
      travel: new Vector3().fromBufferAttribute(opening, index),
      opener: opening.getW(index),
      anchor: rig.getX(index),
      part: rig.getZ(index),
    })).filter(({ part }, index) => (part === PART.MEMBRANE ? index % 2 === 0 : index % THINNING === 0)),
);

/** Points of the model, fins and horns included, where the vertex shader carries them on this spine. */
export function fleshOn({ joints, turns, uniforms }, open) {
  const turn = new Quaternion();
  const backbone = new Vector3();
  return vertices.map(({ at, travel, opener, anchor }) => {
    const carrier = opener === OPENS.wings ? lerp(anchor, at.x, clamp(FOLDED - open[opener])) : anchor;
    const along = (carrier - NAPE) / LINK;
    const joint = Math.min(Math.floor(along), JOINTS - 2);
    const point = at.clone().addScaledVector(travel, open[opener]);
    point.x -= carrier;
    point.applyQuaternion(turn.slerpQuaternions(turns[joint], turns[joint + 1], along - joint));
    return point
      .multiplyScalar(uniforms.uUnit.value)
      .add(backbone.lerpVectors(joints[joint], joints[joint + 1], along - joint));
  });
}
