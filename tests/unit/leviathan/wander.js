import { boutOf } from '@/game/leviathan/Midnight';
import { fightOf, phaseOf } from '@/game/line/state';
import { Random } from '@/maths/random';
import { TAU } from '@/maths/scalar';
import { touchesIn } from './touches.js';
import { FRAME, watch } from './watch.js';

/** Each is a doing and its most seconds. A `hook` or a `fish` ends as soon as the stage that it was for has. */
const ERRANDS = [
  ['rest', 13],
  ['row', 7],
  ['rest', 8],
  ['row', 3],
  ['hook', 20],
  ['cut', 1],
  ['row', 4],
  ['fish', 90],
  ['rest', 2],
  ['keep', 5],
  ['row', 5],
  ['rest', 8],
  ['row', 2],
  ['bell', 9],
];
/** Metres. */
const REARED = 3;

/** A midnight in which she does all but fight it. Returns what it touched, what was seen, and how often it reared. */
export function wander({ seed = 1, ...options }) {
  const random = new Random(seed);
  const errands = [...ERRANDS];
  const touches = [];
  let [input, spent, reared, wasUp] = [{}, 0, 0, false];

  function carryOn({ game, world, midnight }) {
    const [doing, seconds] = errands[0];
    const isFirst = spent === 0;
    if (isFirst) input = doing === 'row' ? steering(random.between(0, TAU)) : {};
    if (isFirst && ['cut', 'keep', 'bell'].includes(doing)) game.command(doing);
    const isFishing = doing === 'hook' || doing === 'fish';
    if (isFishing && ['idle', 'landed', 'lost'].includes(phaseOf(world))) game.tap();
    if (isFishing && fightOf(world)) fightOf(world).stamina = Math.min(fightOf(world).stamina, 10);
    const isDone =
      doing === 'hook' ? boutOf(world)?.act === 'down' : doing === 'fish' && midnight.stage === 'waiting';
    spent += FRAME;
    if (!isDone && spent < seconds) return;
    errands.shift();
    spent = 0;
  }

  const seen = watch({ ...options, seed, steer: () => input }, (frame) => {
    const isUp = frame.spine.snout.y > REARED;
    reared += Number(isUp && !wasUp && frame.midnight.stage === 'waiting');
    wasUp = isUp;
    touches.push(...touchesIn(frame));
    carryOn(frame);
  });
  return { touches, seen, reared };
}

const steering = (heading) => ({ x: Math.sin(heading), z: -Math.cos(heading) });
