/** A fish a hundred times as long as another is shown ten times as long. */
const COMPRESSION = 0.5;
/** The squares of the shown lengths add up to `alone × count ^ growth`: few fish are shown large, and many small. */
const ROOM = { alone: 64, growth: 0.42 };
const LONGEST = 8.5;

/** The most that any fish is shown, but for the Leviathan on its rounds. */
export const longestShown = (spread: number): number => LONGEST * spread ** 0.75;

/** How long each fish is shown, in the tank's units. A longer fish is always shown longer. */
export function shownLengths(lengthsCm: readonly number[], spread: number): number[] {
  const compressed = lengthsCm.map((cm) => (1 + cm) ** COMPRESSION);
  const area = compressed.reduce((sum, length) => sum + length * length, 0);
  const room = ROOM.alone * lengthsCm.length ** ROOM.growth * spread ** 0.7;
  const scale = Math.min(Math.sqrt(room / area), longestShown(spread) / Math.max(...compressed));
  return compressed.map((length) => length * scale);
}
