import { Line3, Ray, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { BOTH_SIDES, CAPE, PONYTAIL, REST, SWORD, TRUNK } from '@/render/actors/heroine/rig/joints';
import { HEAD_CENTRE, swordPath } from '@/render/actors/heroine/rig/measures';
import { HANDLE } from '@/render/actors/rod/measures';
import { ACTIONS, rehearse } from './rehearsal';

const hit = new Vector3();

/** The cape's joints, as triangles. The rows fixed to her shoulders are left out. */
const CLOTH = CAPE.slice(1).flatMap((column, index) =>
  column.slice(2).flatMap((joint, above) => {
    const [over, beside, across] = [column[above + 1], CAPE[index][above + 2], CAPE[index][above + 1]];
    return [
      [joint, over, across],
      [joint, across, beside],
    ];
  }),
);

describe.each(ACTIONS)('in %s', (action) => {
  const { play, rig } = rehearse({ aboard: action === 'sculling' });
  const { bones } = rig.skeleton;
  const at = (joint) => bones[joint].position;
  const carried = (joint, rest) =>
    rest.clone().sub(REST[joint]).applyQuaternion(bones[joint].quaternion).add(at(joint));

  function piercesCape(from, to) {
    const ray = new Ray(from, to.clone().sub(from).normalize());
    return CLOTH.some(
      ([a, b, c]) =>
        ray.intersectTriangle(at(a), at(b), at(c), false, hit) && hit.distanceTo(from) < from.distanceTo(to),
    );
  }

  it('hair, cape, sword, oar and rod keep clear of her and of one another', () => {
    const pierced = { sword: 0, oar: 0, legs: 0, hair: 0 };
    let [nearestHair, nearestRod] = [Infinity, Infinity];
    play('idle', 0.5);
    play(action, 3, () => {
      const spine = new Line3(at(TRUNK.pelvis), carried(TRUNK.head, HEAD_CENTRE));
      const fromSpine = (point) => spine.closestPointToPoint(point, true, hit).distanceTo(point);
      const handle = rig.rod.skeleton.bones[0];
      const butt = new Vector3(0, 0, HANDLE.butt - HANDLE.end)
        .applyQuaternion(handle.quaternion)
        .add(handle.position);
      nearestRod = Math.min(
        nearestRod,
        fromSpine(butt),
        ...rig.rod.skeleton.bones.slice(0, 9).map(({ position }) => fromSpine(position)),
      );
      pierced.sword += piercesCape(carried(SWORD, swordPath(0)), carried(SWORD, swordPath(1)));
      const [oar] = rig.oar.skeleton.bones;
      pierced.oar +=
        action === 'sculling' &&
        piercesCape(oar.position, new Vector3(0, -2, 0).applyQuaternion(oar.quaternion).add(oar.position));
      pierced.legs += BOTH_SIDES.some(({ thigh, shin }) => piercesCape(at(thigh), at(shin)));
      for (const chain of PONYTAIL) {
        nearestHair = Math.min(nearestHair, ...chain.slice(2).map((joint) => fromSpine(at(joint))));
        pierced.hair += chain.slice(1).some((joint, above) => piercesCape(at(chain[above]), at(joint)));
      }
    });
    expect(pierced).toEqual({ sword: 0, oar: 0, legs: 0, hair: 0 });
    expect(nearestHair).toBeGreaterThan(0.11);
    expect(nearestRod).toBeGreaterThan(0.13);
  });
});
