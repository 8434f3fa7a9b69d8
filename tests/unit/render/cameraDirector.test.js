import { PerspectiveCamera, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { CameraDirector } from '@/render/stages/fishing/camera/CameraDirector';
import { CameraPose } from '@/render/stages/fishing/camera/CameraPose';
import { CUT, fadeAt, fadeOver } from '@/render/stages/fishing/camera/Shot';

/** A shot that stands at `x`, and notes whether each frame that it was asked for was a cut. */
function shotAt(x, { fov = 50, heading = 0, ...rest } = {}) {
  const pose = new CameraPose();
  pose.position.x = x;
  pose.fov = fov;
  pose.aim(heading, 0);
  return {
    cuts: [],
    isWanted: false,
    fade: fadeOver(1),
    request({ view }, beneath) {
      this.beneathX = beneath.position.x;
      return { isWanted: this.isWanted && !view.world.isQuiet, fade: this.fade };
    },
    pose(_, isCut) {
      this.cuts.push(isCut);
      return pose;
    },
    ...rest,
  };
}

function setUp(overlays = { close: shotAt(10, { fov: 70, heading: Math.PI / 2 }) }) {
  const shots = { moving: shotAt(0), still: shotAt(-10), overlays };
  const director = new CameraDirector(shots);
  const camera = new PerspectiveCamera();
  const view = { world: {} };
  /** Returns where the camera then stands. */
  function frame(seconds, still = false) {
    director.update(camera, { view, seconds, still });
    return camera.matrixWorld.elements[12];
  }
  return { ...shots, ...overlays, director, camera, view, frame };
}

describe('the base shot', () => {
  it('is chosen by the motion setting, and starts afresh on each change of it or when told to', () => {
    const { moving, still, director, frame } = setUp();
    expect([frame(1), frame(1), frame(1, true), frame(1, true), frame(1)]).toEqual([0, 0, -10, -10, 0]);
    director.cut();
    frame(1);
    frame(1);
    expect(moving.cuts).toEqual([true, false, true, true, false]);
    expect(still.cuts).toEqual([true, false]);
  });
});

describe('an overlay', () => {
  it('takes over place, direction and field of view together, and hands them back', () => {
    const { close, moving, director, camera, frame } = setUp();
    frame(1);
    expect(close.cuts).toEqual([]);
    close.isWanted = true;
    expect(frame(0.25)).toBeCloseTo(1.5625);
    expect(frame(0.25)).toBe(5);
    expect(director.weightOf('close')).toBe(0.5);
    expect(camera.projectionMatrix.elements[5]).toBeCloseTo(1 / Math.tan(Math.PI / 6));
    expect(camera.getWorldDirection(new Vector3()).x).toBeCloseTo(Math.SQRT1_2);
    expect(frame(1)).toBe(10);
    close.isWanted = false;
    expect([frame(0.5), frame(0.5)]).toEqual([5, 0]);
    expect(close.cuts).toEqual([true, false, false, false]);
    // The base shot kept up beneath it, so there is no jump on the way back.
    expect(moving.cuts).toEqual([true, false, false, false, false, false]);
  });

  it('waits while the game is held, unless it asks for a cut', () => {
    const { close, frame } = setUp();
    close.isWanted = true;
    expect([frame(0.5), frame(0)]).toEqual([5, 5]);
    close.fade = CUT;
    expect(frame(0)).toBe(10);
  });

  it.each([fadeOver(1), fadeAt(1)])(
    'never glides with reduced motion, and the base then reframes',
    (fade) => {
      const { close, still, frame } = setUp();
      frame(0, true);
      Object.assign(close, { isWanted: true, fade });
      expect(frame(0, true)).toBe(10);
      close.isWanted = false;
      expect([frame(0, true), frame(0, true)]).toEqual([-10, -10]);
      expect(still.cuts).toEqual([true, false, true, false]);
    },
  );

  it('is let go once a damped fade is all but over, and starts afresh the next time', () => {
    const { close, frame } = setUp();
    Object.assign(close, { isWanted: true, fade: fadeAt(1) });
    frame(10);
    close.isWanted = false;
    expect(frame(10)).toBe(0);
    close.isWanted = true;
    frame(1);
    expect(close.cuts).toEqual([true, true]);
  });

  it('does not linger into a new world', () => {
    const { close, view, frame } = setUp();
    close.isWanted = true;
    frame(1);
    view.world = { isQuiet: true };
    expect(frame(0.1)).toBe(0);
  });

  it('is blended over those listed before it, by its own path if it has one', () => {
    const blend = (picture, pose, share) => picture.position.lerp(pose.position, share).setY(share);
    const { first, second, camera, frame } = setUp({ first: shotAt(10), second: shotAt(20, { blend }) });
    first.isWanted = second.isWanted = true;
    expect(frame(0.5)).toBe(12.5);
    expect([first.beneathX, second.beneathX, camera.position.y]).toEqual([0, 5, 0.5]);
  });
});
