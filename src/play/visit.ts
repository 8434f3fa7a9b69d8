import * as v from 'valibot';

// Read once, so that an override lasts for the visit, whichever links are followed.
const query = new URLSearchParams(location.search);

const seedSchema = v.pipe(v.string(), v.regex(/^-?\d+$/), v.transform(Number));
const qualitySchema = v.nullable(v.picklist(['high', 'medium', 'low', 'chart']));

const seed = v.safeParse(seedSchema, query.get('seed'));
const quality = v.safeParse(qualitySchema, query.get('quality'));

export const visit = {
  seed: seed.success ? seed.output : crypto.getRandomValues(new Uint32Array(1))[0],
  quality: quality.success ? quality.output : null,
  /** What the address gave for each, where that could not be used. */
  refused: {
    seed: seed.success ? null : query.get('seed'),
    quality: quality.success ? null : query.get('quality'),
  },
};
