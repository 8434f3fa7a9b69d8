import * as v from 'valibot';

// Read once, so that an override lasts for the visit, whichever links are followed.
const query = new URLSearchParams(location.search);

const seedSchema = v.pipe(v.string(), v.regex(/^-?\d+$/), v.transform(Number));
const qualitySchema = v.nullable(v.picklist(['high', 'medium', 'low', 'chart']));

export const visit = {
  seed: v.parse(
    v.fallback(seedSchema, () => crypto.getRandomValues(new Uint32Array(1))[0]),
    query.get('seed'),
  ),
  quality: v.parse(v.fallback(qualitySchema, null), query.get('quality')),
};
