import { TAU } from '@/maths/scalar';
import { duckweedOn, FALLEN_TRUNK, ROOT_KNEES } from '@/render/environment/scenery/lies/drownedForest';
import { addRaft } from '@/render/environment/scenery/lies/rafts';
import { point, trace } from '@/render/environment/scenery/shapes/sweep';
import type { Lie } from '@/waters/types';
import { apart, outward, ringRound } from '../../kit/around';
import { shaded } from '../../kit/forms';
import type { Plot } from '../../kit/Plot';
import { addStrands, type Strands } from '../../kit/strands';
import { addFallenTree, addLog, addRoot, addTree, BEARD } from './trees';
import { addFry, addLitter, addThicket } from './woodland';

const ROOTLETS: Strands = {
  colour: [0.11, 0.12, 0.05],
  length: 1.1,
  width: 0.012,
  drift: point(0, -1.5, 0.2),
};
/** Metres from the middle of the vault: the trees whose roots make it, and the ring on which they come down. */
const VAULT = { trees: 11, lands: [6.5, 9] } as const;

function* addGrove(plot: Plot, lie: Lie, trees: number): Generator<void> {
  yield* addThicket(plot, ringRound(plot, lie, 5.5, 17, trees));
  yield* addLitter(plot, lie);
  addFry(plot, lie);
}

/** A lane of leaves between great trunks, with a fallen tree leaning across each side of it. */
export function* dressOldCreek(plot: Plot, lie: Lie): Generator<void> {
  yield addTree(plot, { x: 3.4, z: -10.6, radius: 0.8, top: -0.7 });
  yield addTree(plot, { x: 6.9, z: -2.6, radius: 0.95, top: -0.6 });
  yield addTree(plot, { x: -3.6, z: -1.4, radius: 0.6, top: -1.2 });
  yield addFallenTree(plot, plot.onBed(3.4, -1.6), point(6.2, -2.2, -12.4), 0.46);
  yield addFallenTree(plot, plot.onBed(-4.2, -13), point(-6.4, -3.2, -1), 0.4);
  yield addFallenTree(plot, plot.onBed(4, -15.5), point(-5, -4.5, -15), 0.4);
  yield* addGrove(plot, lie, 15);
}

export function* dressFallenTrunk(plot: Plot, lie: Lie): Generator<void> {
  const { butt, crown, radius } = FALLEN_TRUNK;
  yield addFallenTree(plot, butt, crown, radius);
  yield addFallenTree(plot, plot.onBed(11, -19.5), point(14.5, -2.6, -11), 0.3);
  yield* addGrove(plot, lie, 12);
}

/** Roots as thick as trunks spring from the trees round about, and cross overhead. */
export function* dressGreatRoots(plot: Plot, lie: Lie): Generator<void> {
  const { random } = plot;
  for (const tree of plot.water.obstacles.filter((each) => apart(each, lie) < VAULT.trees)) {
    const toMiddle = Math.atan2(lie.x - tree.x, lie.z - tree.z);
    for (const turn of [-2.2, -1.2, 1.2, 2.2]) {
      const lands = outward(toMiddle + turn, random.between(...VAULT.lands)).add(point(lie.x, 0, lie.z));
      const from = point(tree.x, -1 - 3.4 * (Math.abs(turn) - 1.2) - random.next(), tree.z);
      const root = addRoot(plot, from, lands, random.between(0.4, 0.65));
      addStrands(plot, root, 40, BEARD);
      const fork = root[Math.floor(0.55 * root.length)];
      if (apart(fork, lie) > VAULT.lands[0] - 2) addRoot(plot, fork, plot.jitter(2).add(fork), 0.17);
      yield;
    }
  }
  for (const ends of ROOT_KNEES) {
    for (const end of ends) addRoot(plot, end, plot.jitter(2).add(end), 0.2);
  }
  yield* addGrove(plot, lie, 7);
}

/** A green ceiling that the moon shines through, hung with rootlets. */
export function* dressDuckweed(plot: Plot, lie: Lie): Generator<void> {
  const { random } = plot;
  for (const raft of duckweedOn(lie)) {
    // From below, each raft is many small mats, with chinks between them.
    for (const { x, z } of ringRound(plot, raft, 0.15, raft.radius, 8)) {
      const colour = shaded([0.045, 0.075, 0.012], random.between(0.25, 1.3));
      const mat = { x, z, radius: random.between(0.14, 0.42) };
      addRaft(plot.leaf, { colour, figure: 0.6 }, mat, plot.segments(14), -random.between(0.01, 0.05));
    }
    const across = trace(4, (v) => outward(v * 5, 0.7 * raft.radius).add(point(raft.x, 0, raft.z)));
    yield addStrands(plot, across, 11, ROOTLETS);
  }
  yield addFallenTree(plot, plot.onBed(-27, -10.5), point(-19, -2.2, -12), 0.3);
  yield* addGrove(plot, lie, 12);
}

export function* dressStumpField(plot: Plot, lie: Lie): Generator<void> {
  const { random } = plot;
  for (const [index, { x, y, z }] of ringRound(plot, lie, 3.6, 12, 17).entries()) {
    if (!plot.isOpenWater(x, z, 0.8)) continue;
    // The low ones are in the middle, where they hide no fish.
    const top = Math.min(y + random.between(0.9, 2.4 + 0.45 * index), -1.6);
    yield addTree(plot, { x, z, top, radius: random.between(0.35, 0.7) });
  }
  for (const middle of ringRound(plot, lie, 4, 9, 7)) {
    const half = outward(random.between(0, TAU), random.between(1.6, 3));
    const path = trace(8, (v) => {
      const { x, z } = middle.clone().addScaledVector(half, 2 * v - 1);
      return point(x, plot.bedY(x, z) + 0.15 + 0.5 * v, z);
    });
    addLog(plot, path, 0.4, 0.3);
    addStrands(plot, path, 24, { ...BEARD, drift: point(0, 3, 1) });
  }
  yield* addLitter(plot, lie);
  addFry(plot, lie);
}
