// Prints the species as JSON. Grams = weightA × cm ^ weightB, by total length (disc width for rays).
// `depthM` is the real range, and `lies` holds the ids of its home lies.
import { importSource } from './source.js';

const FIELDS = [
  'id',
  'name',
  'scientificName',
  'tier',
  'minLengthCm',
  'maxLengthCm',
  'weightA',
  'weightB',
  'depthM',
  'lies',
  'appetite',
];

const { SPECIES } = await importSource('catalogue/species/index.ts');
console.log(JSON.stringify(SPECIES, FIELDS, 2));
