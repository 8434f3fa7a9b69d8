export const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];

/** Only what is printed is rounded, so that rounding never meets a budget. */
export function against(value, most) {
  const printed = String(Number(value.toFixed(2)));
  return most === undefined ? printed : `${printed} / ${most}${value > most ? ' OVER' : ''}`;
}

/** `pairs` of measurements were taken in turn, so that both sides suffered the same noise. */
export const ratioOf = (pairs) => median(pairs.map(([one, other]) => one / other));
