import { bareSpine, ribs } from './bones';
import { eyes, splitJaw, stalks } from './face';
import { kink, twoHeads, twoTails } from './frame';
import { antlers, crown, feelers, lures } from './growths';
import { veils } from './veils';

export const DEFORMITIES = {
  eyes,
  stalks,
  splitJaw,
  veils,
  ribs,
  bareSpine,
  crown,
  antlers,
  lures,
  feelers,
  kink,
  twoTails,
  twoHeads,
};
export type Deformity = keyof typeof DEFORMITIES;

interface Kind {
  plans: string;
  /** Each is applied in order: whatever reshapes the trunk first, and a second head or tail last, so that it is a true copy. */
  curses: readonly (readonly Deformity[])[];
}

/** For any fish that is known by its shape from above, where most deformities would not show. */
export const FROM_ABOVE: readonly Deformity[] = ['eyes', 'feelers'];

const KINDS: readonly Kind[] = [
  {
    plans: 'sunfish angelfish dory triggerfish puffer wrasse',
    curses: [
      ['veils', 'eyes'],
      ['crown', 'feelers'],
      ['stalks', 'veils'],
      ['ribs', 'crown'],
      ['feelers', 'eyes'],
      ['lures', 'veils'],
    ],
  },
  {
    plans: 'perch bass snook characin jack slimehead',
    curses: [
      ['splitJaw', 'crown'],
      ['eyes', 'twoTails'],
      ['ribs', 'veils'],
      ['bareSpine', 'splitJaw'],
      ['antlers', 'eyes'],
    ],
  },
  {
    plans: 'minnow carp herring salmonid stickleback bonytongue',
    curses: [
      ['lures', 'twoTails'],
      ['ribs', 'stalks'],
      ['antlers', 'veils'],
      ['kink', 'eyes'],
      ['bareSpine', 'lures'],
      ['veils', 'eyes'],
      ['splitJaw', 'veils'],
    ],
  },
  {
    plans: 'pike gar barracuda dragonfish',
    curses: [
      ['ribs', 'splitJaw'],
      ['bareSpine', 'eyes'],
      ['veils', 'twoHeads'],
    ],
  },
  {
    plans: 'bullhead catfish longfin cod sturgeon chimaera',
    curses: [
      ['stalks', 'feelers'],
      ['kink', 'lures'],
      ['eyes', 'twoTails'],
      ['ribs', 'antlers'],
    ],
  },
  {
    plans: 'eel ribbon',
    curses: [
      ['veils', 'twoHeads'],
      ['eyes', 'twoTails'],
      ['bareSpine', 'splitJaw'],
      ['veils', 'eyes'],
      ['kink', 'lures'],
    ],
  },
  {
    plans: 'shark mackerelShark dogfish',
    curses: [
      ['ribs', 'splitJaw'],
      ['veils', 'eyes'],
      ['bareSpine', 'eyes'],
      ['eyes', 'twoHeads'],
    ],
  },
  {
    plans: 'tuna billfish',
    curses: [
      ['ribs', 'crown'],
      ['eyes', 'twoTails'],
      ['veils', 'eyes'],
    ],
  },
  {
    plans: 'flatfish',
    curses: [
      ['eyes', 'twoTails'],
      ['eyes', 'veils'],
    ],
  },
  { plans: 'skate devilRay', curses: [FROM_ABOVE] },
  { plans: 'scorpionfish', curses: [['lures', 'twoTails']] },
  { plans: 'tadpole seadevil', curses: [['lures', 'veils']] },
  { plans: 'mola', curses: [['feelers', 'eyes']] },
  { plans: 'seahorse', curses: [['antlers', 'veils']] },
];

export function kindOf(plan: string): Kind {
  const kind = KINDS.find(({ plans }) => plans.split(' ').includes(plan));
  if (!kind) throw new Error(`No curse is described for the body plan "${plan}"`);
  return kind;
}
