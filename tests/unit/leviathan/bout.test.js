import { Matrix4, PerspectiveCamera, Vector3 } from 'three';
import { expect, it } from 'vitest';
import { stow } from '@/game/line/state';
import { distance } from '@/game/space/body';
import { LANE } from '@/render/actors/leviathan/chasm/shape';
import { Ledges } from '@/render/actors/leviathan/deep/Ledges';
import { QUALITY } from '@/render/core/quality';
import { Medium } from '@/render/environment/underwater/medium/Medium';
import { BoutCamera } from '@/render/stages/fishing/camera/BoutCamera';
import { FRAME, UPRIGHT, watch, WIDE } from './watch.js';

/** Seconds for the camera to come to an act's framing. */
const SETTLING = 3.5;
/** In clip space. The HUD has the foot of the picture. */
const CLEAR = { across: 0.97, top: 0.95, foot: -0.62 };

const isClear = ({ x, y, z }) => z < 1 && Math.abs(x) < CLEAR.across && y < CLEAR.top && y > CLEAR.foot;

it.each([
  ['wide', WIDE, false],
  ['upright', UPRIGHT, false],
  ['wide and fixed', WIDE, true],
  ['upright and fixed', UPRIGHT, true],
])(
  'the camera, %s, keeps what she steers and its head in view, and its eyes on their side',
  (_, aspect, still) => {
    const [camera, framer] = [new PerspectiveCamera(50, aspect), new BoutCamera()];
    const lost = [];
    const moves = [];
    watch({ tier: 6, aspect, still }, ({ midnight: { bout }, body, spine, track, hull, when }) => {
      if (!bout) return;
      const before = camera.position.clone();
      framer.update(track, bout, body.onTrack.snout, hull.position.y, aspect, FRAME, still);
      framer.pose.applyTo(camera);
      moves.push(camera.position.distanceTo(before) > 0);
      if (bout.time < SETTLING) return;
      const steered = new Vector3(track.steered, -track.depth, 0).applyMatrix4(track.frame).project(camera);
      const head = spine.snout.clone().lerp(spine.joints[0], 0.5).project(camera);
      if (!isClear(steered)) lost.push(`what she steers: ${when}`);
      // In the tow it passes under the channel.
      if (!isClear(head) && !(bout.act === 'tow' && spine.snout.y < 0)) lost.push(`its head: ${when}`);
      if (bout.lights?.phase === 'kindled' && head.x * bout.lights.side < 0.2) lost.push(`its side: ${when}`);
    });
    expect(lost).toEqual([]);
    // Fixed, it cuts no more often than once in four seconds.
    expect(moves.filter(Boolean).length / moves.length < FRAME / 4).toBe(still);
  },
);

it.each([false, true])(
  'a ledge is level with the lantern when it is judged, and ends where the rules say (fixed: %s)',
  (still) => {
    const ledges = new Ledges(new Medium(QUALITY.low));
    const errors = [];
    watch({ tier: 6, still }, ({ midnight: { bout }, track }) => {
      const near = bout?.act !== 'tow' && bout?.hazards.find(({ at }) => Math.abs(at - bout.along) < 1);
      if (!near || near.fate === 'struck') return;
      ledges.update(track, { ...bout, hazards: [near] });
      const placing = new Matrix4();
      ledges.crags.mesh.getMatrixAt(0, placing);
      const end = new Vector3(0, 1, 0).applyMatrix4(placing);
      errors.push(
        end.distanceTo(new Vector3(LANE * (near.from === -1 ? near.to : near.from), -track.depth, 0)),
      );
    });
    expect(errors.length).toBeGreaterThan(20);
    expect(Math.max(...errors)).toBeLessThan(0.8);
  },
);

it.each(['tow', 'dark'])('a line lost in the %s cuts straight back to where she struck', (act) => {
  let after;
  let isLost = false;
  watch({ tier: 6, seconds: 130 }, ({ world, midnight: { bout }, track, hull, spine }) => {
    if (isLost)
      after ??= {
        cut: track.hasCut,
        adrift: distance(hull.position, world.skiff),
        head: spine.snout.distanceTo(hull.position),
      };
    if (isLost || bout?.act !== act || bout.time < 8) return;
    isLost = true;
    stow(world);
  });
  expect(after).toMatchObject({ cut: true, adrift: 0 });
  expect(after.head).toBeLessThan(20);
});
