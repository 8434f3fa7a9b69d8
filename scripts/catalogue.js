// Prints the species as JSON. Grams = weightA × cm ^ weightB, by total length (disc width for rays).
import { importSource } from './source.js';

const FIELDS = ['id', 'name', 'scientificName', 'tier', 'minLengthCm', 'maxLengthCm', 'weightA', 'weightB'];

const { SPECIES } = await importSource('catalogue/species/index.ts');
console.log(JSON.stringify(SPECIES, FIELDS, 2));
