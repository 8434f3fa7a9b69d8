export const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];

export const against = (value, most) =>
  most ? `${value} / ${most}${value > most ? ' OVER' : ''}` : String(value);

/** `pairs` of measurements were taken in turn, so that both sides suffered the same noise. */
export const ratioOf = (pairs) => Number(median(pairs.map(([one, other]) => one / other)).toFixed(1));
