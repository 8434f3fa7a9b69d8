import { PerspectiveCamera, Vector3 } from 'three';
import { fightOf, phaseOf } from '@/game/line/state';
import { bearing } from '@/game/space/body';
import { lerp } from '@/maths/scalar';
import type { Point } from '@/waters/types';
import { CameraPose } from './CameraPose';
import { FIXED, type FixedFraming, type ScreenArea } from './framings';
import type { Shot, ShotContext } from './Shot';

/** Metres a second. Any slower, and the angler has stopped to fish. */
const UNDER_WAY = 0.15;
/** How far back in the angler's area a cut sets her, where 1 is its edge, so that she has room ahead. */
const LEAD = 0.7;
/** Where the angler stands across the screen when she faces up it. In the middle, she would hide the end of her line. */
const ASIDE = -0.3;

const probe = new Vector3();

/** With reduced motion the camera never glides. It cuts, so that the angler stays large and clear of the HUD. */
export class FixedShot implements Shot {
  private readonly current = new CameraPose();
  /** Never drawn with. It tells where things fall on the screen from the current pose. */
  private readonly projector = new PerspectiveCamera();
  private framing: FixedFraming | null = null;
  private heading = 0;

  pose({ view: { world }, aspect }: ShotContext, isCut: boolean): CameraPose {
    const { angler, lure } = world;
    const [phase, fight] = [phaseOf(world), fightOf(world)];
    const { current, projector } = this;
    projector.aspect = aspect;
    current.applyTo(projector);
    const framing = aspect < 1 ? FIXED.tall : FIXED.wide;
    const steerable = phase === 'idle';
    const area = steerable && angler.speed > UNDER_WAY ? framing.travelling : framing.fishing;
    const hook = fight ? fight.fish : phase === 'casting' || phase === 'bite' ? lure : null;
    const showsHook = !hook || this.shows(hook, framing.hook);
    // Steering is north-up, so only a line that is out may turn the picture.
    const isTurned = steerable && this.heading !== 0;
    if (!isCut && framing === this.framing && this.shows(angler, area) && showsHook && !isTurned)
      return current;

    this.framing = framing;
    this.heading = hook ? bearing(angler, hook) : 0;
    const facing = hook ? 0 : angler.heading;
    const across = Math.sin(facing);
    current.aim(this.heading, framing.pitch);
    current.fov = framing.fov;
    current.applyTo(projector);
    probe.set(
      lerp(ASIDE, across > 0 ? area.left : area.right, LEAD * Math.abs(across)),
      lerp(area.bottom, area.top, (1 - LEAD * Math.cos(facing)) / 2),
      0,
    );
    // The camera stands back along the ray through that point of the screen, until it is at its height.
    probe.unproject(projector).sub(current.position);
    current.position.set(angler.x, 0, angler.z).addScaledVector(probe, framing.height / probe.y);
    return current;
  }

  private shows({ x, z }: Point, { left, right, bottom, top }: ScreenArea): boolean {
    probe.set(x, 0, z).project(this.projector);
    return probe.z < 1 && probe.x > left && probe.x < right && probe.y > bottom && probe.y < top;
  }
}
