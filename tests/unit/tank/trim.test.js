import { PerspectiveCamera, Triangle, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { QUALITY } from '@/render/core/quality';
import { Aquascape } from '@/render/stages/tank/Aquascape';
import { Framing } from '@/render/stages/tank/Framing';
import { seabedY, SPREADS, SURFACE_Y } from '@/render/stages/tank/space';
import { isInHall, TrimmedMesh } from '@/render/stages/tank/TrimmedMesh';

const FRAME = { left: 0, top: 0, width: 1280, height: 720 };

function eyeAfter(compose, time = 0) {
  const [framing, camera] = [new Framing(), new PerspectiveCamera()];
  compose(framing);
  framing.move(Infinity);
  framing.aim(camera, FRAME.width, FRAME.height, time);
  return camera.position;
}

/** At both ends of its sway, and between them. */
const EYES = [-17.5, 0, 17.5].map((time) => eyeAfter((framing) => framing.onWindow(FRAME), time));

describe('trimmed scenery', () => {
  it('is used while the eye is on the window, and not once it follows a fish', () => {
    expect(EYES.every(isInHall)).toBe(true);
    expect(
      isInHall(eyeAfter((framing) => framing.onFish(FRAME, { x: 0, y: 4.2, z: -3, length: 4 }, 1))),
    ).toBe(false);
  });

  it.each(SPREADS)(
    'leaves out much of the stone, and none that shows, at a spread of $spread',
    ({ spread }) => {
      const aquascape = new Aquascape(QUALITY.low);
      aquascape.showGallery('all', spread);
      const { geometry } = aquascape.parts.stone;
      const before = geometry.index.array.toSorted();
      const stone = new TrimmedMesh(aquascape.parts.stone);
      stone.trim();
      stone.show(EYES[0]);
      expect(geometry.drawRange.count).toBeLessThan(0.6 * before.length);

      const face = new Triangle();
      let missed = 0;
      for (let corner = geometry.drawRange.count; corner < before.length; corner += 3) {
        face.setFromAttributeAndIndices(
          geometry.attributes.position,
          ...geometry.index.array.subarray(corner, corner + 3),
        );
        const middle = face.getMidpoint(new Vector3());
        const shows = (eye) => face.isFrontFacing(middle.clone().sub(eye)) && middle.y < SURFACE_Y;
        if (middle.y > seabedY(middle.x, middle.z) && EYES.some(shows)) missed++;
      }
      expect(missed).toBe(0);

      stone.show(new Vector3(0, 5, 2));
      expect(geometry.drawRange.count).toBe(Infinity);
      expect(geometry.index.array.toSorted()).toEqual(before);
    },
  );
});
