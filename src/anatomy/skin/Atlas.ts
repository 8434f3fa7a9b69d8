import { clamp } from '@/maths/scalar';
import { GUTTER, type Layout, type Region } from './layout';
import { Texel } from './Texel';

/** Called once for each column, so that it can prepare; what it returns paints that column from the bottom up. */
type ColumnPainter = (u: number) => (texel: Texel, v: number, row: number) => void;

/** Two RGBA images, twice as wide as high: colour with opacity, and surface (slope u, slope v, metal, glow). */
export class Atlas {
  readonly height: number;
  readonly color: Uint8ClampedArray<ArrayBuffer>;
  readonly surface: Uint8ClampedArray<ArrayBuffer>;
  private readonly texel = new Texel();

  constructor(
    private readonly layout: Layout,
    readonly width: number,
  ) {
    this.height = width / 2;
    this.color = new Uint8ClampedArray(width * this.height * 4);
    this.surface = new Uint8ClampedArray(width * this.height * 4);
  }

  paint(region: Region, paintColumn: ColumnPainter): void {
    const { texel, color, surface } = this;
    const cell = this.layout[region] ?? this.layout.body;
    const [left, right] = [cell.left, cell.left + cell.width].map((u) => Math.round(u * this.width));
    const [bottom, top] = [cell.bottom, cell.bottom + cell.height].map((v) => Math.round(v * this.height));
    const [columns, rows] = [right - left, top - bottom];
    const [gutterU, gutterV] = [GUTTER.u * this.width, GUTTER.v * this.height];
    const heights = new Float32Array(rows);

    for (let column = 0; column < columns; column++) {
      const paintTexel = paintColumn(clamp((column + 0.5 - gutterU) / (columns - 2 * gutterU)));
      for (let row = 0; row < rows; row++) {
        texel.alpha = 1;
        texel.height = texel.glow = 0;
        paintTexel(texel, clamp((row + 0.5 - gutterV) / (rows - 2 * gutterV)), row);
        const slopeU = column ? ((texel.height - heights[row]) * columns) / texel.spanU : 0;
        const slopeV = row ? ((texel.height - heights[row - 1]) * rows) / texel.spanV : 0;
        heights[row] = texel.height;
        const at = ((bottom + row) * this.width + left + column) * 4;
        color[at] = texel.red * 255;
        color[at + 1] = texel.green * 255;
        color[at + 2] = texel.blue * 255;
        color[at + 3] = texel.alpha * 255;
        surface[at] = 128 - slopeU * 127;
        surface[at + 1] = 128 - slopeV * 127;
        surface[at + 2] = texel.metal * 255;
        surface[at + 3] = texel.glow * 255;
      }
    }
  }
}
