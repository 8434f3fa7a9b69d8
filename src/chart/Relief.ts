import { type Colour, WATER_COLOURS } from '@/catalogue/colours';
import { clamp, lerp } from '@/maths/scalar';
import { BOUNDS, DEEPEST_WADE } from '@/waters/measures';
import type { Point, Water } from '@/waters/types';

/** Device pixels along a tile's side. */
export const TILE = 256;

/** A square of water, from its north-west corner. */
export interface Area extends Point {
  size: number;
}

const CONTOUR: Colour = [127, 227, 212];
const TERRACES = 24;
/** Every fourth contour is drawn heavier. In a water that can be waded, one of those is the limit of wading. */
const LINE = { indexEvery: 4, index: 0.42, ordinary: 0.17, crowdedPixels: 9 };
/** Each terrace shades the one below it, as if the chart were cut from layers of card. */
const SHADOW = { pixels: 16, strength: 0.26 };
/** The bed is sounded once for each square of this many pixels. */
const CELL = 4;
const NODES = TILE / CELL + 1;

function logDepthRange(water: Water): [least: number, most: number] {
  const logs: number[] = [];
  for (let x = -BOUNDS; x <= BOUNDS; x += 5) {
    for (let z = -BOUNDS; z <= BOUNDS; z += 5) logs.push(Math.log(water.depthAt(x, z)));
  }
  return [Math.min(...logs), Math.max(...logs)];
}

/** Tints and contours. They are spaced by the logarithm of depth, so a shelf shows as much shape as a trench. */
export class Relief {
  private readonly image = new ImageData(TILE, TILE);
  private readonly levels = new Float32Array(NODES * NODES);
  private readonly interval: number;
  private readonly shallowest: number;

  constructor(
    private readonly water: Water,
    private readonly perMetre: number,
    private readonly density: number,
  ) {
    const [least, most] = logDepthRange(water);
    this.interval = (most - least) / TERRACES;
    this.shallowest = (least - Math.log(DEEPEST_WADE)) / this.interval;
  }

  /** The image is reused by the next call. */
  shade(area: Area): ImageData {
    const { levels, water, perMetre } = this;
    for (let node = 0; node < levels.length; node++) {
      const x = area.x + ((node % NODES) * CELL) / perMetre;
      const z = area.z + (Math.floor(node / NODES) * CELL) / perMetre;
      levels[node] = Math.log(Math.max(water.depthAt(x, z), 0.1) / DEEPEST_WADE) / this.interval;
    }
    for (let row = 0; row < NODES - 1; row++) {
      for (let column = 0; column < NODES - 1; column++) this.shadeCell(column, row);
    }
    return this.image;
  }

  private shadeCell(column: number, row: number): void {
    const node = row * NODES + column;
    const northWest = this.levels[node];
    const northEast = this.levels[node + 1];
    const southWest = this.levels[node + NODES];
    const southEast = this.levels[node + NODES + 1];
    const eastward = northEast + southEast - northWest - southWest;
    const southward = southWest + southEast - northWest - northEast;
    const terraceWidth = (2 * CELL) / (Math.hypot(eastward, southward) + 1e-6) / this.density;
    for (let down = 0; down < CELL; down++) {
      const west = lerp(northWest, southWest, down / CELL);
      const east = lerp(northEast, southEast, down / CELL);
      const start = (row * CELL + down) * TILE + column * CELL;
      for (let across = 0; across < CELL; across++)
        this.shadePixel(start + across, lerp(west, east, across / CELL), terraceWidth);
    }
  }

  /** `terraceWidth` is the distance between contours here, in CSS pixels. */
  private shadePixel(pixel: number, level: number, terraceWidth: number): void {
    const { shallow, deep } = WATER_COLOURS[this.water.id].chart;
    const terrace = Math.floor(level);
    const contour = Math.round(level);
    const sunk = clamp((lerp(terrace, level, 0.35) - this.shallowest) / TERRACES);
    const shadow = clamp(1 - ((level - terrace) * terraceWidth) / SHADOW.pixels);
    const light = 1 - SHADOW.strength * shadow * shadow;
    const weight = contour % LINE.indexEvery === 0 ? LINE.index : LINE.ordinary;
    // On a cliff the contours would run together into a glare.
    const spacing = clamp(terraceWidth / LINE.crowdedPixels, 0.3);
    const line = weight * spacing * clamp(1.15 - Math.abs(level - contour) * terraceWidth);
    const { data } = this.image;
    for (let channel = 0; channel < 3; channel++) {
      const tint = lerp(shallow[channel], deep[channel], sunk) * light;
      data[pixel * 4 + channel] = lerp(tint, CONTOUR[channel], line);
    }
    data[pixel * 4 + 3] = 255;
  }
}
