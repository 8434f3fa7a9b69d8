import { describe, expect, it } from 'vitest';
import { FIELD_NOTES } from '@/catalogue/notes';
import { SPECIES } from '@/catalogue/species';

const TWO_SENTENCES = /^[A-Z][^.!?]+\. [A-Z][^.!?]+\.$/;

describe('field notes', () => {
  it('cover every species and nothing else', () => {
    expect(Object.keys(FIELD_NOTES)).toEqual(SPECIES.map(({ id }) => id));
  });

  it('are two sentences each', () => {
    expect(Object.values(FIELD_NOTES).filter((note) => !TWO_SENTENCES.test(note))).toEqual([]);
  });

  it('never repeat a sentence', () => {
    const sentences = Object.values(FIELD_NOTES).flatMap((note) => note.split(/(?<=\.) /));
    expect(new Set(sentences).size).toBe(sentences.length);
  });
});
