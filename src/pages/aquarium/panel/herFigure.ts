export const HER_HEIGHT_CM = 170;

/** Her silhouette is drawn in centimetres, with the tip of her rod at the top of this box. */
export const HER_BOX = { width: 92, height: 184 };

/** Down her front, round both legs, and up her back. */
const BODY = [
  'M37 41h11c7 1 11 4 11 10l-3 4c3 5 1 10-3 12-2 5-3 9-2 13 6 8 9 20 11 32l-6 1',
  'c1 9 1 18 0 27 1 12-1 24-2 35l10 6v3H46c1-14 0-28 1-43l-4-26-5 26c-1 14-4 25-6 35l5 5v3H23',
  'c2-15 2-30 6-45l2-27-5-2c2-12 5-22 10-30 0-8-4-16-5-26-2-7 0-12 6-13z',
];

export const HER_PARTS = {
  head: 'M44 14c6 0 10 5 10 11l2 4-2 1c0 5-3 7-7 7v6h-8v-9c-4-3-5-7-5-11 0-5 4-9 10-9z',
  ponytail: 'M38 17c-3-7-13-6-16 2-3 9 1 18-4 29-2 5-5 8-8 11 10-2 18-10 19-22 0-7 0-13 6-15z',
  cape: 'M37 42c-9 2-12 10-14 24-3 20-9 42-21 62 7-2 11-1 15 3 4-4 9-5 14-3l8-60z',
  body: BODY.join(''),
  arm: 'M52 47c6 5 7 14 10 21l12-3c4-2 7 1 6 4s-4 4-7 3l-13 4c-4 0-6-7-11-19z',
  rod: 'M74 184l2-118c1-26 5-48 14-66-7 20-11 42-12 66l-1 118z',
};
