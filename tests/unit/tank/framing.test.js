import { PerspectiveCamera, ShapeUtils, Vector2, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { Framing } from '@/render/stages/tank/Framing';
import { apertureAt } from '@/render/stages/tank/hall';
import { Stance } from '@/render/stages/tank/visitor/Stance';

/** The frames that the page gives, and the least share of each screen that must be glass. */
const LAYOUTS = [
  { width: 1280, height: 720, frame: { left: 0, top: 60, width: 1280, height: 540 }, share: 0.6 },
  { width: 1920, height: 1080, frame: { left: 0, top: 70, width: 1920, height: 890 }, share: 0.6 },
  { width: 375, height: 667, frame: { left: 0, top: 80, width: 375, height: 385 }, share: 0.5 },
];

describe.each(LAYOUTS)('on a screen $width wide', ({ width, height, frame, share }) => {
  const [framing, camera] = [new Framing(), new PerspectiveCamera()];
  function aim() {
    framing.move(Infinity);
    framing.aim(camera, width, height, 9);
    camera.updateMatrixWorld();
  }
  function onScreen(point) {
    const { x, y } = point.clone().project(camera);
    return new Vector2(((1 + x) * width) / 2, ((1 - y) * height) / 2);
  }

  it('the glass takes its share of the screen, and keeps inside its frame', () => {
    framing.onWindow(frame);
    aim();
    const stretch = new Vector3(framing.shot.glass, 1, 1);
    const edge = Array.from({ length: 100 }, (_, step) => onScreen(apertureAt(step / 100).multiply(stretch)));
    expect(Math.abs(ShapeUtils.area(edge)) / (width * height)).toBeGreaterThan(share);
    const isOutside = ({ x, y }) =>
      x < -1 || x > width + 1 || y < frame.top - 1 || y > frame.top + frame.height;
    expect(edge.filter(isOutside)).toEqual([]);
  });

  it('a drifting eye brings the fish that it follows to the middle', () => {
    const fish = new Vector3(4, 8, -6);
    framing.drift(frame, fish, 1, 30);
    aim();
    expect(Math.abs(onScreen(fish).x - width / 2)).toBeLessThan(0.03 * width);
  });
});

it('her head turns after what she watches, as far as a neck goes', () => {
  const stance = new Stance();
  const headFor = (...place) => (stance.update(new Vector3(...place), 0, Infinity), stance.pose.head);
  expect(headFor(2, 1.6, 3)[1]).toBeCloseTo(Math.atan2(2, 3));
  expect(headFor(-2, 1.6, 3)[1]).toBeCloseTo(-Math.atan2(2, 3));
  expect(headFor(0, 3, 3)[0]).toBeLessThan(-0.3);
  expect(headFor(1, 1.6, -3)[1]).toBeLessThan(1.1);
});
