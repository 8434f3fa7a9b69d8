/** Whatever is likeliest to hide the rest goes first. Fish and tackle, at 0, come before it all. */
export const ORDER = {
  leaf: 1,
  wood: 2,
  stone: 3,
  shoals: 4,
  ground: 5,
  backdrop: 9,
  glow: 10,
  specks: 11,
} as const;
