import fc from 'fast-check';
import { PerspectiveCamera, PlaneGeometry, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { PatchCuller } from '@/render/core/PatchCuller';
import { viewOf } from '@/render/core/viewOf';

const HEIGHT = 2;
const ground = () => new PlaneGeometry(100, 100, 20, 20).rotateX(-Math.PI / 2).translate(0, HEIGHT, 0);

function trianglesOf({ index, drawRange }) {
  const corners = [...index.array.slice(0, drawRange.count)];
  return Array.from({ length: corners.length / 3 }, (_, i) => corners.slice(3 * i, 3 * i + 3));
}

function viewFrom({ x, z, yaw }) {
  const camera = new PerspectiveCamera(50, 16 / 9, 0.1, 1000);
  camera.position.set(x, 4, z);
  camera.rotation.set(-0.3, yaw, 0, 'YXZ');
  return viewOf(camera);
}

const between = (min, max) => fc.double({ min, max, noNaN: true });
const stand = fc.record({ x: between(-50, 50), z: between(-50, 50), yaw: between(-4, 4) });

describe('the patch culler', () => {
  it('draws, once each, every triangle that is seen or reflected, wherever the camera has been before', () => {
    const all = trianglesOf(ground());
    fc.assert(
      fc.property(fc.array(stand, { minLength: 1, maxLength: 5 }), (stands) => {
        const geometry = ground();
        const culler = new PatchCuller(geometry);
        for (const each of stands) culler.showWithin(viewFrom(each));

        const view = viewFrom(stands.at(-1));
        const isSeen = (corner) => {
          const point = new Vector3().fromBufferAttribute(geometry.attributes.position, corner);
          return view.containsPoint(point) || view.containsPoint(point.setY(-HEIGHT));
        };
        const drawn = trianglesOf(geometry).map(String);
        const once = new Set(drawn);
        expect(once.size).toBe(drawn.length);
        expect(all.filter((corners) => corners.some(isSeen) && !once.has(String(corners)))).toEqual([]);
      }),
      { seed: 8, numRuns: 30 },
    );
  });

  it('leaves out most of the water, seen from its middle', () => {
    const geometry = ground();
    const whole = trianglesOf(geometry).length;
    new PatchCuller(geometry).showWithin(viewFrom({ x: 0, z: 0, yaw: 0 }));
    expect(trianglesOf(geometry).length).toBeLessThan(whole / 2);
  });

  it('uploads nothing while the same patches are in view', () => {
    const geometry = ground();
    const culler = new PatchCuller(geometry);
    culler.showWithin(viewFrom({ x: 0, z: 0, yaw: 0 }));
    const { version } = geometry.index;
    culler.showWithin(viewFrom({ x: 0, z: 0, yaw: 1e-6 }));
    expect(geometry.index.version).toBe(version);
  });
});
