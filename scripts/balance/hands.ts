// A person's hands, which do what the eyes ask a moment late.
import type { Hands } from '@/game/line/descent';
import type { Random } from '@/maths/random';

export const HUMAN_DELAY = 0.25;
/** Each reaction takes up to this share more or less than the bot's usual delay. */
const DELAY_SCATTER = 0.3;
const SHORTEST_PRESS = 0.05;

export const reactionOf = (delay: number, random: Random): number =>
  delay * random.between(1 - DELAY_SCATTER, 1 + DELAY_SCATTER);

/** Each change of mind reaches the control a varied moment later, in order. */
function finger<Value>(value: Value, delay: number, random: Random): (time: number, wish: Value) => Value {
  const due: [at: number, value: Value][] = [];
  let [meant, last] = [value, 0];
  return (time, wish) => {
    if (wish !== meant)
      due.push([(last = Math.max(time + reactionOf(delay, random), last + SHORTEST_PRESS)), (meant = wish)]);
    if (due.length > 0 && due[0][0] <= time) [[, value]] = due.splice(0, 1);
    return value;
  };
}

/** `isHolding` is how the button stands at first. */
export function human<Seen extends { time: number }>(
  delay: number,
  random: Random,
  think: (seen: Seen) => Hands,
  isHolding = false,
): (seen: Seen) => Hands {
  const [button, stick] = [finger(isHolding, delay, random), finger(0, delay, random)];
  return (seen) => {
    const { down, side } = think(seen);
    return { down: button(seen.time, down), side: stick(seen.time, side) };
  };
}
