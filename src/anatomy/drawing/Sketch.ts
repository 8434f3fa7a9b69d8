import { evenSpline, samples } from '@/maths/curves';
import { lerp } from '@/maths/scalar';
import { Body, type Point, xFromU } from '../Body';
import { finletsOf, finsOf, notchOf, raysOf } from '../finShape';
import { pricklesOf, type Spike, tendrilSpine } from '../growths';
import { postureOf } from '../posture';
import { amongRays, membraneReach } from '../skin/finRays';
import { teethOf } from '../teeth';
import type { Attachment, Fin, FinSlot, Form, Scutes, Tendril } from '../types';
import { circle, type Dot, ribbon, type Shape } from './paths';

/** Something that stands out from the body. Without a colour it takes the skin's. */
export interface Growth {
  shapes: Shape[];
  color?: string;
  /** The end of it, where that has another colour. */
  tip?: { shapes: Shape[]; color: string };
}

const THINNEST_TENDRIL = 0.28;
/** The share of a tendril's length from which it has its tip's colour. */
const TIP_FROM = 0.5;

/** A species flattened onto the page, snout to the left and y down: from the side, or from above for a ray. */
export class Sketch {
  readonly body: Body;
  readonly fromAbove: boolean;
  private readonly curl: (point: Point) => Point;

  constructor(readonly form: Form) {
    this.body = new Body(form);
    this.fromAbove = !form.flatfish && (form.silhouette === 'above' || form.wings !== undefined);
    this.curl = postureOf(form.posture).curl;
  }

  readonly project = (point: Point): Dot => {
    const { x, y, z } = this.curl(point);
    if (this.fromAbove) return [x, z];
    // A straight eel reads as a stick, so short-waved swimmers are drawn in mid stroke.
    const wriggle =
      this.form.swim.wavelength < 0.6 && !this.form.posture
        ? 0.055 * Math.min(x, 100) * Math.sin(x * 0.1)
        : 0;
    return [x, wriggle - y];
  };

  /** Seen from above, everything is drawn on both sides. */
  paired(shapes: Shape[]): Shape[] {
    return this.fromAbove ? shapes.flatMap((shape) => [shape, shape.map(([x, y]): Dot => [x, -y])]) : shapes;
  }

  /** A point of the skin, carried down with the lower jaw if it is on it. */
  onSkin(x: number, turn: number): Point {
    const { body } = this;
    const onJaw = x >= body.mouthStart && x < this.form.mouth.corner[0] && turn <= body.seamTurn(x);
    return onJaw ? body.openJaw(body.point(x, turn)) : body.point(x, turn);
  }

  /** The line that one `turn` follows from snout to tail. */
  along(turn: number, steps?: number): Point[] {
    return this.stations(steps).map((x) => this.onSkin(x, turn));
  }

  jaw(lower: boolean): Point[] {
    return samples(6, (share) => this.body.jawRim(share, lower));
  }

  trunk(): Shape {
    const { body } = this;
    if (this.fromAbove)
      return this.paired([this.along(0).map(this.project)]).flatMap((half, side) =>
        side ? half.toReversed() : half,
      );
    const belly = this.along(-1);
    const throat = belly.splice(this.stations().findIndex((x) => x >= body.mouthStart));
    const tongue = [0.5, 0, -0.5].map((turn) => body.point(100, turn));
    const mouth = this.form.mouth.gape ? [...this.jaw(true), ...this.jaw(false).reverse()] : [];
    return [...this.along(1), ...tongue, ...throat.reverse(), ...mouth, ...belly.reverse()].map(this.project);
  }

  fins(): [FinSlot, Fin][] {
    const finlets = this.form.attachments.flatMap((part) =>
      part.kind === 'finlets' ? finletsOf(this.form, part) : [],
    );
    return [
      ...finsOf(this.form).filter(([slot]) => slot !== 'finlet'),
      ...finlets.map((fin): [FinSlot, Fin] => ['finlet', fin]),
    ];
  }

  /** From above, an upright fin is leaned over, or it would be only a line. */
  projectFin(fin: Fin, point: Point): Dot {
    return this.project(
      this.fromAbove && !fin.paired
        ? { ...point, z: 0.45 * (this.body.ringAt(point.x).middle - point.y) }
        : point,
    );
  }

  finOutline(fin: Fin): Shape {
    const rayAt = raysOf(this.body, fin);
    if (fin.tatters) return this.tornOutline(fin, fin.tatters.strips);
    const notched = notchOf(fin) > 0.1 && fin.rays > 1;
    const edge = notched
      ? samples(fin.rays * 2 - 2, (across, index) => rayAt(across).at(index % 2 ? 1 - notchOf(fin) : 1))
      : samples(fin.rays < 5 ? 6 : 24, (across) => rayAt(across).at(1));
    const leading = samples(4, rayAt(0).at);
    const trailing = samples(4, rayAt(1).at).reverse();
    const base = samples(fin.rays < 5 ? 2 : 12, (across) => rayAt(1 - across).at(0));
    return [...leading, ...edge, ...trailing, ...base].map((point) => this.projectFin(fin, point));
  }

  finOutlines(fin: Fin): Shape[] {
    return fin.paired ? this.paired([this.finOutline(fin)]) : [this.finOutline(fin)];
  }

  teeth(): Shape[] {
    return this.fromAbove
      ? []
      : [false, true].flatMap((lower) => teethOf(this.body, lower).map((tooth) => this.spike(tooth)));
  }

  growths(): Growth[] {
    return this.form.attachments.map((part) => ({
      shapes: this.paired(this.outlinesOf(part)),
      color: 'color' in part ? part.color : undefined,
      tip:
        part.kind === 'tendril' && part.tip
          ? { shapes: this.paired(this.tendril(part, TIP_FROM)), color: part.tip }
          : undefined,
    }));
  }

  private tornOutline(fin: Fin, strips: number): Shape {
    const rayAt = raysOf(this.body, fin);
    const reachAt = (across: number): number => membraneReach(fin, amongRays(fin, across));
    const side = (across: number): Point[] =>
      samples(6, (along) => rayAt(across).at(along * reachAt(across)));
    const edge = samples(Math.max(14 * strips, 2 * fin.rays), (across) => rayAt(across).at(reachAt(across)));
    const base = samples(12, (across) => rayAt(1 - across).at(0));
    return [...side(0), ...edge, ...side(1).reverse(), ...base].map((point) => this.projectFin(fin, point));
  }

  private stations(steps = this.form.posture || this.fromAbove ? 80 : 36): number[] {
    return [...new Set([...samples(steps, xFromU), ...this.form.profile.map(([x]) => x)])].sort(
      (a, b) => a - b,
    );
  }

  private outlinesOf(part: Attachment): Shape[] {
    if (part.kind === 'tendril') return this.tendril(part);
    if (part.kind === 'scutes') return this.scutes(part);
    return part.kind === 'prickles' ? pricklesOf(this.body, part).map((spike) => this.spike(spike)) : [];
  }

  private spike({ root, tip, radius }: Spike): Shape {
    return ribbon([root, tip].map(this.project), (share) => radius * (1 - share));
  }

  private tendril(part: Tendril, from = 0): Shape[] {
    const spineAt = tendrilSpine(this.body, part);
    const spine = samples(5 * part.path.length, (share) => this.project(spineAt(lerp(from, 1, share))));
    const radiusAt = evenSpline(part.radius);
    // A paddle is drawn a little turned, so that its breadth shows.
    const breadth = this.fromAbove ? (part.flatten ?? 1) : Math.max(1, (part.flatten ?? 1) * 0.5);
    const stalk = ribbon(spine, (share) =>
      Math.max(THINNEST_TENDRIL, radiusAt(lerp(from, 1, share)) * breadth),
    );
    const knob = part.bulb?.radius ?? part.eye;
    return knob ? [stalk, circle(spine[spine.length - 1], knob)] : [stalk];
  }

  private scutes({ x: [from, to], level, count, size, height }: Scutes): Shape[] {
    const half = Math.min(((to - from) / count) * 0.55, size * 2.5) || size;
    const onEdge = Math.abs(level) > 0.75 && !this.fromAbove;
    return samples(Math.max(count - 1, 1), (share) => {
      const centre = this.body.point(from + share * (to - from), this.body.turnAt(level));
      const rise = (1 - 0.45 * share * share) * (onEdge ? height * Math.sign(level) : size * 0.8);
      const corners = [
        [-half, 0],
        [half * 0.5, rise],
        [half, 0],
        [-half * 0.2, -rise * (onEdge ? 0.4 : 1)],
      ];
      return corners.map(([dx, out]) =>
        this.project({ x: centre.x + dx, y: centre.y + out, z: centre.z + out }),
      );
    });
  }
}
