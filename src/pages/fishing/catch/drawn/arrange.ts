// Where the fish and her hands go in the drawing, in the centimetres of figure.ts.
import { boundsOf, type Dot, type Shape } from '@/anatomy/drawing/paths';
import { Sketch } from '@/anatomy/drawing/Sketch';
import { formFor } from '@/anatomy/curse';
import { outlinesOf, silhouetteOf } from '@/anatomy/silhouette';
import type { Box } from '@/maths/box';
import { clamp } from '@/maths/scalar';
import { holdOf, type HoldKind, type Measured } from '@/play/view/hold';
import { FREEBOARD } from './figure';
import type { Grip } from './limbs';

export interface Hand {
  grip: Grip;
  at: Dot;
}

export interface Arrangement {
  hold: HoldKind;
  /** Takes the specimen's own units to centimetres: (x, y) becomes (left + x * across, top + y * down). */
  fish: { left: number; top: number; across: number; down: number };
  /** On the screen's left, and on its right. */
  hands: readonly [Hand, Hand];
  waterline: number;
  view: Box;
}

/** A fish this many times taller than it is long, as a seahorse is, is measured by its height. */
const UPRIGHT = 1.6;
/** A ray is drawn from above, so afloat it is foreshortened. */
const AFLOAT_FROM_ABOVE = 0.3;
const PALM: Dot = [-38, -141];
const HILT: Dot = [15, -104];
/** Two drawn hands would hide a fish that is shorter than this. */
const SHORTEST_IN_ARMS = 40;
/** For one that is shorter than this, the picture closes in on her face and hand. */
const TINY = 9;
/** The belly of a fish in her arms, unless its back would then come over `chin`. */
const ARMS = { belly: -106, chin: -137, apart: 22 };
/** The water, for an angler who wades or stands aboard; and for one who crouches or kneels to a fish that is afloat. */
const WATERLINE = { wading: -62, aboard: -44, crouched: -76, kneeling: -68 };
/** The most that a floating fish's back stands out of the water, and the share of its depth that would. */
const AFLOAT = { most: 30, share: 0.62 };
/** Her face and shoulders, which no fin of a floating fish may hide, and how high and low her hands can rest on it. */
const BUST = { half: 20, foot: -124 };
const REACH = { highest: -116, lowest: -70 };
const HEAD_ROOM = -186;

/** A fish's outlines, in centimetres. */
interface Body {
  trunk: Shape;
  /** With its fins. */
  outline: Dot[];
  snout: number;
  length: number;
}

/** `shift` moves the body to its place, and `her` is as much of her as must be seen. */
interface Pose {
  shift: Dot;
  hands: Arrangement['hands'];
  her: Box;
}

/** The top and bottom of a trunk, at one place along it. Off its ends they are infinite. */
function edgesAt(trunk: Shape, x: number): [top: number, bottom: number] {
  const crossings = trunk.flatMap(([fromX, fromY], index) => {
    const [toX, toY] = trunk[(index + 1) % trunk.length];
    return fromX <= x === toX <= x ? [] : [fromY + ((toY - fromY) * (x - fromX)) / (toX - fromX)];
  });
  return [Math.min(...crossings), Math.max(...crossings)];
}

const downTo = (foot: number, left: number, right: number): Box => ({
  left,
  top: HEAD_ROOM,
  width: right - left,
  height: foot - HEAD_ROOM,
});

function onHand({ trunk, snout, length }: Body): Pose {
  const middle = snout + 0.5 * length;
  const hands = [
    { grip: 'palm', at: PALM },
    { grip: 'resting', at: HILT },
  ] as const;
  const her = length < TINY ? downTo(-128, -52, 24) : downTo(-104, -54, 50);
  return { shift: [PALM[0] - middle, PALM[1] - edgesAt(trunk, middle)[1]], hands, her };
}

function acrossArms({ trunk, outline, snout, length }: Body): Pose {
  const middle = snout + 0.47 * length;
  const apart = Math.min(0.27 * length, ARMS.apart);
  const highest = Math.min(...outline.map(([, y]) => y));
  const drop = Math.max(ARMS.belly - edgesAt(trunk, middle)[1], ARMS.chin - highest);
  const under = (x: number): Hand => ({ grip: 'cradle', at: [x, drop + edgesAt(trunk, middle + x)[1]] });
  return { shift: [-middle, drop], hands: [under(-apart), under(apart)], her: downTo(-66, -52, 56) };
}

/** She is by its shoulder, or as much farther forward as clears its fins. */
function alongside({ trunk, outline, snout, length }: Body, waterline: number, isAboard: boolean): Pose {
  let station = snout + 0.27 * length;
  const [back, belly] = edgesAt(trunk, station);
  const drop = waterline - clamp(AFLOAT.share * (belly - back), 6, AFLOAT.most) - back;
  const hidesHer = ([x, y]: Dot): boolean => x < station + BUST.half && y + drop < BUST.foot;
  while (outline.some(hidesHer)) station -= 4;
  function rest(x: number): Hand {
    const y = drop + edgesAt(trunk, station + x)[0];
    const isInReach = y > REACH.highest && y < REACH.lowest;
    return { grip: 'resting', at: [x, isInReach ? y : waterline - (isAboard ? FREEBOARD + 2 : 8)] };
  }
  const her = isAboard ? downTo(-20, -110, 120) : downTo(-30, -60, 70);
  return { shift: [-station, drop], hands: [rest(-21), rest(21)], her };
}

export function arrange(caught: Measured & { cursed: boolean }, isAboard: boolean): Arrangement {
  const held = holdOf(caught);
  const hold = held === 'arms' && caught.lengthCm < SHORTEST_IN_ARMS ? 'hand' : held;
  const sketch = new Sketch(formFor(caught.species.id, caught.cursed));
  const outlines = outlinesOf(sketch);
  // What a curse adds goes beyond its length.
  const { width, height } = silhouetteOf(caught.species.id);
  const scale = caught.lengthCm / (sketch.form.wings || height > UPRIGHT * width ? height : width);
  // On her hand it faces her.
  const across = hold === 'hand' ? -scale : scale;
  const down = hold === 'alongside' && sketch.fromAbove ? scale * AFLOAT_FROM_ABOVE : scale;
  const scaled = ([x, y]: Dot): Dot => [x * across, y * down];
  const trunk = sketch.trunk().map(scaled);
  const { left: snout, width: length } = boundsOf([trunk]);
  const body = { trunk, outline: outlines.flat().map(scaled), snout, length };

  const [standing, stooped] = isAboard
    ? [WATERLINE.aboard, WATERLINE.kneeling]
    : [WATERLINE.wading, WATERLINE.crouched];
  const waterline = hold === 'alongside' ? stooped : standing;
  const pose = { hand: onHand, arms: acrossArms, alongside }[hold];
  const { shift, hands, her } = pose(body, waterline, isAboard);

  const fish = boundsOf([body.outline]);
  const margin = 4 + 0.04 * caught.lengthCm;
  const view = boundsOf([
    [
      [her.left, her.top],
      [her.left + her.width, her.top + her.height],
      [shift[0] + fish.left - margin, shift[1] + fish.top - margin],
      [shift[0] + fish.left + fish.width + margin, shift[1] + fish.top + fish.height + margin],
    ],
  ]);
  return { hold, fish: { left: shift[0], top: shift[1], across, down }, hands, waterline, view };
}
