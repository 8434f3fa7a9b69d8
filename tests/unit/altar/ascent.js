import { PerspectiveCamera, Vector3 } from 'three';
import { doContext } from '@/game/angler/context';
import { placeAngler } from '@/game/angler/placement';
import { pointFrom } from '@/game/space/body';
import { Session } from '@/play/Session';
import { AltarStack } from '@/render/environment/altar/AltarStack';
import { Boat } from '@/render/stages/fishing/Boat';
import { HeroineCues } from '@/render/stages/fishing/HeroineCues';
import { CameraDirector, lakeShots } from '@/render/stages/fishing/camera/CameraDirector';
import { HeroineRig } from '@/render/actors/heroine/HeroineRig';
import { QUALITY } from '@/render/core/quality';
import { kitFor } from '../game/play';

/** The game and its scene with nothing drawn, and her in the skiff `round` radians from the marked face. */
export function approach({
  tier = 3,
  round = 0.5,
  turned = Math.PI,
  frame = 1 / 60,
  still = false,
  altars = [],
} = {}) {
  const session = new Session(tier, 1, kitFor(tier, { altars: new Set(altars) }));
  const { world } = session;
  const { altar } = world.water;
  const [boat, cues, director, rig] = [
    new Boat(),
    new HeroineCues(),
    new CameraDirector(lakeShots()),
    new HeroineRig(),
  ];
  const stack = new AltarStack(world.water, altar, QUALITY.low);
  const camera = new PerspectiveCamera(50, 16 / 9);
  const heading = altar.face + round + turned;
  placeAngler(world, pointFrom(altar, altar.face + round, altar.radius + 2.4, { heading }));
  session.showThrough(still ? 'fixedFrame' : 'movingCamera');
  session.viewHeading = heading;

  function tick(seconds = frame) {
    session.advance(seconds, 0);
    boat.float(session.view, still);
    cues.update(session.view, boat, new Vector3(), seconds, still);
    stack.update(session.view, seconds, still);
    director.update(camera, {
      view: session.view,
      aspect: camera.aspect,
      seconds,
      still,
      angler: cues.cue.position,
      hook: cues.hook,
      stack: { altar, sinceWaking: stack.waking.since },
    });
    rig.update(cues.cue, seconds);
    rig.around.frame.updateMatrixWorld(true);
  }

  function playUntil(isDone, watch) {
    for (let left = 20; !isDone(); left -= frame) {
      if (left < 0) throw new Error(`She stuck at ${world.angler.climb?.stage}.`);
      tick();
      watch?.();
    }
  }

  function play(seconds, watch) {
    const end = world.time + seconds;
    playUntil(() => world.time >= end, watch);
  }

  const press = () => doContext(world);

  /** From the skiff to the top and back. */
  function climbAndReturn(watch) {
    press();
    playUntil(() => world.angler.climb.stage === 'atop', watch);
    // She starts down from the depth of her bow.
    play(2.5, watch);
    press();
    playUntil(() => !world.angler.climb, watch);
    play(2, watch);
  }

  const inWorld = (joint, offset = new Vector3()) => rig.skeleton.bones[joint].localToWorld(offset.clone());
  play(1);
  return {
    session,
    world,
    altar,
    boat,
    cue: cues.cue,
    rig,
    stack,
    camera,
    tick,
    play,
    press,
    climbAndReturn,
    inWorld,
  };
}
