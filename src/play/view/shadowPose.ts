import { SHAPE_SECONDS } from '@/game/night/haunting';
import { SHADOW_SECONDS } from '@/game/night/shadow';
import type { Shadow, Shape } from '@/game/night/types';
import { splineThrough } from '@/maths/curves';
import { damp, lerp, smoothstep } from '@/maths/scalar';
import { shadowOnScreen } from './focusOnScreen';

/** The shadow's body, in lengths of its jaws: x runs forward from their hinge, and y toward its back. */
export const SHADOW_FORM = {
  tail: -8,
  // prettier-ignore
  back: splineThrough([[-8, 0], [-5.5, 0.2], [-3, 0.36], [-1.3, 0.46], [-0.5, 0.5], [0.1, 0.37], [0.5, 0.2], [0.88, 0.08], [1, 0]]),
  // prettier-ignore
  belly: splineThrough([[-8, 0], [-5.5, 0.19], [-3, 0.34], [-1.3, 0.43], [-0.5, 0.45], [-0.05, 0.34], [0.35, 0.17], [0.75, 0.1], [0.92, 0.1], [1, 0]]),
  /** Each is x, y and radius. */
  // prettier-ignore
  eyes: [[0.1, 0.17, 0.085], [0.33, 0.125, 0.05], [0.5, 0.09, 0.03]],
  /** The lengths of a jaw's teeth, from the hinge to the tip. */
  teeth: [0.06, 0.1, 0.07, 0.15, 0.09, 0.21, 0.11, 0.16, 0.29, 0.12, 0.2, 0.4, 0.24],
} as const;

/** Radians that each jaw is open. */
const GAPE = { far: 0.22, near: 0.58, striking: 0.75, checked: 0.6 };
/** Each a second. */
const RATES = { rising: 3, striking: 22, side: 1.6 };
/** In half widths of the picture. A fish this far toward the shadow's side leaves it no room there. */
const CROWDED = 0.3;
/** Seconds that the picture takes to open out after the strike. */
const SETTLING = 1;

/** How the shadow carries itself, for the scene and the chart alike. */
export class ShadowPose {
  /** From 1, in the far dark, to 0 with its jaws at the fish. */
  gap = 1;
  /** From 0 to 1: how far its jaws have gone round the fish, and how far it has sunk away again. */
  lunge = 0;
  sunk = 0;
  gape = GAPE.far;
  /** Its lights burn low while the tension holds it off. */
  fire = 1;
  opacity = 0;
  /** The side of the fish that it is on, from -1 for the screen's left to 1. At 0 it is straight below, with its back to the eye. */
  side = 0;
  private wanted = 0;

  /** `across` is where the fish is, in half widths to the right of the picture's middle. */
  follow({ fight, stage, time, nearness, checked }: Shadow, across: number, seconds: number): this {
    // The picture holds cover as well as the fish, so as a rule the room is on cover's side.
    if (this.wanted === 0) this.wanted = this.side = fight.course?.cover.side ?? 1;
    if (stage === 'rising' && across * this.wanted > CROWDED && time > SETTLING) this.wanted *= -1;
    this.side = damp(this.side, this.wanted, RATES.side, seconds);
    shadowOnScreen.side = this.wanted;
    const struck = stage === 'striking' ? time / SHADOW_SECONDS.strike : Number(stage === 'fed');
    const open = lerp(GAPE.far, GAPE.near, smoothstep(0.1, 0.9, nearness)) * lerp(1, GAPE.checked, checked);
    const gape = lerp(open, GAPE.striking, smoothstep(0, 0.35, struck)) * smoothstep(0.95, 0.55, struck);
    const rate = struck > 0 ? RATES.striking : RATES.rising;
    this.gap = (1 - nearness) ** 1.25;
    this.gape = damp(this.gape, stage === 'foiled' ? 0 : gape, rate, seconds);
    this.lunge = damp(this.lunge, smoothstep(0.2, 0.75, struck), rate, seconds);
    this.fire = damp(this.fire, stage === 'rising' ? 1 - 0.6 * checked : 1, RATES.rising, seconds);
    this.sunk = stage === 'fed' || stage === 'foiled' ? (time / SHADOW_SECONDS.sinking) ** 2 : 0;
    this.opacity = stage === 'rising' ? smoothstep(0.4, 1.6, time) : smoothstep(1, 0.15, this.sunk);
    return this;
  }
}

/** How much of a passing shape shows, from 0 to 1. */
export const showingOf = ({ time }: Shape): number =>
  smoothstep(0, 1.2, time) * smoothstep(SHAPE_SECONDS, SHAPE_SECONDS - 2.5, time);

/** Where its jaws are, in half widths of the picture toward its heading. With reduced motion it only comes and goes. */
export const crossingOf = ({ time }: Shape, still: boolean): number =>
  still ? 0.4 : lerp(-0.75, 3.2, time / SHAPE_SECONDS);
