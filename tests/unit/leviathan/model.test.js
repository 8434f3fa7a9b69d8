import { describe, expect, it } from 'vitest';
import { buildModel } from '@/render/actors/leviathan/model/buildModel';
import { OPENS, PART } from '@/render/actors/leviathan/model/sheets';
import { QUALITY } from '@/render/core/quality';

/** It is drawn twice at every level: itself, and its image in the water. */
const MOST_TRIANGLES = { low: 13_000, medium: 26_000, high: 40_000 };

describe.each(Object.keys(QUALITY))('on %s', async (level) => {
  const model = await buildModel(QUALITY[level]);
  const geometries = Object.values(model);
  const where = ({ attributes: { rig } }, part) =>
    [...Array(rig.count).keys()].filter((index) => rig.getZ(index) === part);

  it('is whole, and within its budget', () => {
    for (const { attributes, index } of geometries) {
      for (const [name, { array }] of Object.entries(attributes))
        expect(array.every(Number.isFinite), name).toBe(true);
      expect(index.array.every((corner) => corner < attributes.position.count)).toBe(true);
    }
    for (const [name, part] of Object.entries(PART))
      expect(
        geometries.flatMap((each) => where(each, part)),
        name,
      ).not.toEqual([]);
    expect((model.solid.index.count + model.sheer.index.count) / 3).toBeLessThan(MOST_TRIANGLES[level]);
  });

  it('gives the corners of a triangle one part, since the shader interpolates it', () => {
    for (const { attributes, index } of geometries) {
      const parts = Array.from(index.array, (vertex) => attributes.rig.getZ(vertex));
      expect(parts.filter((part, corner) => part !== parts[corner - (corner % 3)])).toEqual([]);
    }
  });

  it('has its skin on the outside', () => {
    const { position, normal } = model.solid.attributes;
    const trunk = where(model.solid, PART.SKIN).filter(
      (index) => position.getX(index) > 16 && position.getX(index) < 95,
    );
    expect(
      trunk.filter(
        (index) => position.getY(index) * normal.getY(index) + position.getZ(index) * normal.getZ(index) <= 0,
      ),
    ).toEqual([]);
  });

  it('drops its jaw, and moves no skin behind the skull to do it', () => {
    const { position, opening } = model.solid.attributes;
    const moved = where(model.solid, PART.SKIN).filter(
      (index) => opening.getW(index) === OPENS.jaw && Math.abs(opening.getY(index)) > 0.01,
    );
    expect(Math.min(...moved.map((index) => opening.getY(index)))).toBeLessThan(-4);
    expect(Math.max(...moved.map((index) => position.getX(index)))).toBeLessThan(15);
  });
});
