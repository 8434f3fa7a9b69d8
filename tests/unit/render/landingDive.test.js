import { existsSync } from 'node:fs';
import { PerspectiveCamera, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { SPECIES } from '@/catalogue/species';
import { STOPS } from '@/play/stores/landingScroll';
import { Waterline } from '@/render/stages/fishing/crossing/Waterline';
import { CAST } from '@/render/stages/landing/dive/cast';
import { COLUMN } from '@/render/stages/landing/dive/column';
import { placeCamera } from '@/render/stages/landing/placeCamera';
import { lureAt } from '@/render/stages/landing/route';
import { bedDepthAt } from '@/waters/column';

const [WATERLINE, ABYSS] = ['waterline', 'abyss'].map((stop) => STOPS.indexOf(stop));
const BELOW = STOPS.slice(WATERLINE, ABYSS + 1);
const SCREENS = [
  { width: 320, height: 568 },
  { width: 768, height: 1024 },
  { width: 844, height: 390 },
  { width: 1280, height: 720 },
];

function cameraAt(journey, screen) {
  const camera = new PerspectiveCamera();
  placeCamera(camera, journey, { left: 0, top: 0, ...screen }, screen);
  return camera;
}

it('the camera and the lure only ever sink from the waterline, and keep clear of the bed', () => {
  let last = Infinity;
  for (let journey = WATERLINE; journey <= ABYSS; journey += 0.02) {
    const eye = cameraAt(journey, SCREENS[0]).position;
    for (const { x, y, z } of [eye, lureAt(journey, new Vector3())])
      expect(y + bedDepthAt(COLUMN, x, z)).toBeGreaterThan(0.4);
    expect(eye.y).toBeLessThanOrEqual(last);
    last = eye.y;
  }
  expect(last).toBeLessThan(-30);
});

it('every fish on the way down is of the catalogue, and every stop has one and a still', () => {
  expect(SPECIES.map(({ id }) => id)).toEqual(expect.arrayContaining(CAST.map(({ species }) => species)));
  expect([...new Set(CAST.map(({ stop }) => stop))]).toEqual(BELOW);
  for (const stop of [...BELOW, 'shore'])
    expect(existsSync(`src/pages/landing/story/stills/${stop}.avif`), stop).toBe(true);
});

describe.each(SCREENS)('at $width by $height', (screen) => {
  it('the lure is in the picture all the way down', () => {
    for (let journey = WATERLINE; journey <= ABYSS; journey += 0.05) {
      const { x, y } = lureAt(journey, new Vector3()).project(cameraAt(journey, screen));
      expect(Math.max(Math.abs(x), Math.abs(y))).toBeLessThan(0.95);
    }
  });

  it('the waterline lies where the surface is seen, though the lens is off centre', () => {
    const camera = cameraAt(WATERLINE, screen);
    const lure = lureAt(WATERLINE, new Vector3());
    const waterline = new Waterline();
    const calm = { world: { water: { ...COLUMN, waves: [] } }, time: 0 };
    waterline.measure(camera, calm, { focus: lure, angler: lure, sideOn: 1, below: 0, isCutaway: false });
    const surface = lure.setY(0).project(camera).y;
    for (const height of waterline.edge) expect(height).toBeCloseTo(surface, 2);
  });
});
