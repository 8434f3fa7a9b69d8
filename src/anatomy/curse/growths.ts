// Things that grow where none belong.
import { samples } from '@/maths/curves';
import { lerp } from '@/maths/scalar';
import { Body } from '../Body';
import { hash } from '../noise';
import type { Form, Offset } from '../types';
import { tendril } from '../vocabulary';
import { arc, BONE, branch, depthOf, GHOSTLY, grown, reachOf, WITCHLIGHT } from './parts';

const HORN = { ...BONE, color: '#9c8a8c', tip: '#ffb4cc', glow: 0.55 };

/** A fan of thorns round the brow, long and short by turns. */
export function crown(form: Form): Form {
  const reach = reachOf(form);
  const thorns = samples(6, (share, index) => {
    const length = reach * (index % 2 ? 0.62 : 1.05) * (0.75 + 0.4 * Math.sin(Math.PI * share));
    const heading = lerp(152, 72, share);
    const at = [lerp(0.25, 0.95, share) * form.gill.x, index % 2 ? 0.75 : 0.95] as const;
    return tendril(
      { ...HORN, at, radius: [0.07 * reach, 0.035 * reach, 0.02], single: index % 2 === 0 },
      ...arc(length, heading + 6, heading - 12, index % 2 ? 0.35 : 0, 2),
    );
  });
  return grown(form, thorns);
}

/** A stag's, and as pale as dead coral. */
export function antlers(form: Form): Form {
  // A curled fish's are curled with it, and would wrap round its head.
  const reach = form.posture ? 0.65 * reachOf(form) : Math.max(reachOf(form), 24);
  const girth = 0.055 * reach;
  const beam = tendril(
    { ...HORN, at: [0.6 * form.gill.x, 0.85], radius: [girth, 0.8 * girth, 0.55 * girth, 0.02] },
    ...arc(1.6 * reach, 55, 115, 0.3, 4),
  );
  const tines = [
    [0.1, 0.6, 165],
    [0.34, 0.7, 160],
    [0.45, 0.55, 20],
    [0.62, 0.45, 170],
    [0.72, 0.35, 45],
  ].map(([share, length, heading]) =>
    branch(form, beam, share, {
      radius: [0.7 * girth, 0.45 * girth, 0.02],
      path: arc(length * reach, heading, lerp(heading, 90, 0.7), 0.15, 2),
    }),
  );
  return grown(form, [beam, ...tines]);
}

/** An anglerfish's lure, several times over. */
export function lures(form: Form): Form {
  const reach = reachOf(form);
  const rods = samples(3, (share, index) =>
    tendril(
      {
        ...GHOSTLY,
        glow: 0.4,
        at: [lerp(0.4 * form.gill.x, form.gill.x + 14, share), 0.98],
        radius: [0.04 * reach, 0.02 * reach, 0.012 * reach],
        single: true,
        bulb: { radius: reach * (index % 2 ? 0.075 : 0.105), color: WITCHLIGHT },
      },
      ...arc(reach * [1.35, 1.6, 1.65, 1.05][index], lerp(100, 55, share), lerp(235, 175, share), 0, 5),
    ),
  );
  return grown(form, rods);
}

/** A jellyfish's arms: under a fish, or streaming from the edges of one that is seen from above. */
export function feelers(form: Form): Form {
  const { wings, gill } = form;
  const isBroad = form.silhouette === 'above';
  const reach = wings ? 0.42 * new Body(form).reach : Math.max(reachOf(form), 0.54 * depthOf(form));
  const arms = samples(isBroad ? 4 : 7, (share, index) => {
    const length = reach * lerp(1.5, 2.5, hash(index, 4));
    const path = samples(5, (along, step): Offset => {
      const [gone, ripple] = [(step + 1) / 6, 0.05 * length * Math.sin(7 * along + 2.1 * index)];
      if (isBroad)
        return [length * gone, -0.05 * length * gone, ripple + (wings ? 0.1 : 0.4) * length * gone];
      const drop = length * lerp(0.6, 0.3, share) * Math.sin(1.45 * gone);
      return [
        0.8 * length * gone ** 1.6 + 0.6 * ripple,
        0.7 * ripple - drop,
        0.08 * length * gone * (index % 2 ? 1 : -1),
      ];
    });
    const at = isBroad
      ? ([lerp(wings ? 47 : 22, 80, share), 0] as const)
      : ([lerp(0.4 * gill.x, 62, share), -0.97] as const);
    const radius = [0.055, 0.035, 0.022, 0.006].map((girth) => girth * reach);
    return tendril({ ...GHOSTLY, at, radius, single: !isBroad, flutter: 3 }, ...path);
  });
  return grown(form, arms);
}
