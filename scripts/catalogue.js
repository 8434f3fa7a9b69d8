// Prints the species as JSON. Grams = weightA × cm ^ weightB, by total length (disc width for rays).
import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';

const FIELDS = ['id', 'name', 'scientificName', 'tier', 'minLengthCm', 'maxLengthCm', 'weightA', 'weightB'];

const { module } = await runnerImport(
  fileURLToPath(new URL('../src/catalogue/species/index.ts', import.meta.url)),
);
console.log(JSON.stringify(module.SPECIES, FIELDS, 2));
