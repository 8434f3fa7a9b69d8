import type { Water } from '@/waters/types';
import { keepBitmap } from './keepBitmap';
import { drawDock } from './dock';
import { drawLieNames, drawLies } from './lies/print';
import { drawObstacles } from './obstacles';
import type { Pen } from './pen';
import { Relief, TILE } from './Relief';
import { drawSurvey } from './survey';

/** The tiles kept, as a multiple of those on the screen. */
const SCREENS_KEPT = 4;
/** More tiles than any row of the sheet has. */
const ROW = 4096;

/** Everything about one water that never moves, printed a tile at a time as it comes into view. */
export class BaseMap {
  private readonly tiles = new Map<number, HTMLCanvasElement>();
  private readonly relief: Relief;

  /** `perMetre` is in device pixels, of which there are `density` to a CSS pixel. */
  constructor(
    readonly water: Water,
    readonly perMetre: number,
    readonly density: number,
  ) {
    this.relief = new Relief(water, perMetre, density);
  }

  /** Covers the pen's canvas, whose corner is at `left` and `top` on the sheet. */
  show(pen: Pen, left: number, top: number): void {
    const { width, height } = pen.canvas;
    let shown = 0;
    for (let row = Math.floor(top / TILE); row * TILE < top + height; row++) {
      for (let column = Math.floor(left / TILE); column * TILE < left + width; column++, shown++) {
        const tile = this.tiles.get(row * ROW + column) ?? this.print(column, row);
        pen.drawImage(tile, column * TILE - left, row * TILE - top);
      }
    }
    if (this.tiles.size > shown * SCREENS_KEPT) this.tiles.delete(this.tiles.keys().next().value as number);
  }

  private print(column: number, row: number): HTMLCanvasElement {
    const { water, perMetre } = this;
    const tile = Object.assign(document.createElement('canvas'), { width: TILE, height: TILE });
    const pen = tile.getContext('2d', { alpha: false }) as Pen;
    const area = { x: (column * TILE) / perMetre, z: (row * TILE) / perMetre, size: TILE / perMetre };
    const pixel = this.density / perMetre;
    pen.putImageData(this.relief.shade(area), 0, 0);
    pen.setTransform(perMetre, 0, 0, perMetre, -column * TILE, -row * TILE);
    pen.lineCap = pen.lineJoin = 'round';
    drawSurvey(pen, water, area, pixel);
    drawLies(pen, water, area, pixel);
    drawObstacles(pen, water, area, pixel);
    drawDock(pen, water.dock, pixel);
    drawLieNames(pen, water, area, pixel);
    return keepBitmap(this.tiles, row * ROW + column, tile);
  }
}
