import { CanvasTexture, SRGBColorSpace } from 'three';
import { TAU } from '@/maths/scalar';
import { FABRIC, type Fabric, PALETTE } from './sculpt/palette';

type Brush = CanvasRenderingContext2D;

const ATLAS = 1024;
/** Each fabric is painted past its edges, so that distant mip levels do not borrow from a neighbour. */
const BLEED = 10;
const WAVE = { radius: 32, rowHeight: 18 };
const CREST_RINGS = [
  { radius: 112, weight: 7 },
  { radius: 126, weight: 2.5 },
];
/** One of the three breakers in her crest. */
const BREAKER =
  'M0 -12C-46 -12 -52 -84 0 -96C46 -102 84 -64 96 -14C76 -52 52 -70 26 -68C40 -40 24 -12 0 -12Z';

function flood(brush: Brush, width: number, height: number, dye: Brush['fillStyle']): void {
  brush.fillStyle = dye;
  brush.fillRect(-BLEED, -BLEED, width + 2 * BLEED, height + 2 * BLEED);
}

/** A dye that changes toward the hem, where overlapping waves fade in. */
function dyedWithWaves(brush: Brush, width: number, height: number, [top, hem, thread]: string[]): void {
  const dye = brush.createLinearGradient(0, height * 0.25, 0, height);
  dye.addColorStop(0, top);
  dye.addColorStop(1, hem);
  flood(brush, width, height, dye);
  brush.strokeStyle = thread;
  brush.lineWidth = 2.2;
  const start = height * 0.64;
  for (let row = 0, y = start; y < height + WAVE.radius; row++, y += WAVE.rowHeight) {
    for (let x = (row % 2) * WAVE.radius; x < width + WAVE.radius; x += 2 * WAVE.radius) {
      brush.globalAlpha = 1;
      brush.beginPath();
      brush.arc(x, y, WAVE.radius, 0, TAU);
      brush.fill();
      brush.globalAlpha = Math.min(1, (0.8 * (y - start)) / (height - start));
      for (const share of [0.97, 0.69, 0.4]) {
        brush.beginPath();
        brush.arc(x, y, WAVE.radius * share, Math.PI, 0);
        brush.stroke();
      }
    }
  }
  brush.globalAlpha = 1;
}

function crest(brush: Brush): void {
  brush.strokeStyle = brush.fillStyle = PALETTE.gold;
  for (const { radius, weight } of CREST_RINGS) {
    brush.lineWidth = weight;
    brush.beginPath();
    brush.arc(0, 0, radius, 0, TAU);
    brush.stroke();
  }
  for (let breaker = 0; breaker < 3; breaker++) {
    brush.rotate(TAU / 3);
    brush.fill(new Path2D(BREAKER));
  }
}

function lamellar(brush: Brush, width: number, height: number): void {
  const scales = 8;
  const pitch = width / scales;
  flood(brush, width, height, '#0d1f2c');
  for (let scale = 0; scale < scales; scale++) {
    brush.fillStyle = '#2e5672';
    brush.fillRect(scale * pitch + 2, -BLEED, pitch - 4, height + 2 * BLEED);
    brush.fillStyle = PALETTE.aqua;
    if (scale === 1 || scale === scales - 2) {
      for (const share of [0.25, 0.6]) brush.fillRect((scale + share) * pitch, 0, pitch * 0.15, height * 0.7);
    }
  }
}

/** Half of the breastplate's chasing, on a sheet 100 wide and 100 high that starts at the keel. */
const CHASING = [
  'M0 92L88 86C93 60 93 35 88 12L16 10',
  'M7 20C30 26 55 22 80 20C66 32 40 34 7 26',
  'M6 29C28 40 50 38 70 34C58 46 34 46 5 34',
  'M4 37C20 50 38 51 54 49C42 59 22 56 2 41',
  'M0 34V100',
];

function breastplate(brush: Brush, width: number, height: number): void {
  const enamel = brush.createLinearGradient(0, 0, 0, height);
  enamel.addColorStop(0.45, PALETTE.pearl);
  enamel.addColorStop(1, '#a9c3cf');
  flood(brush, width, height, enamel);
  brush.translate(width / 2, 0);
  brush.scale(width / 200, height / 100);
  Object.assign(brush, { strokeStyle: '#b8955a', lineWidth: 1.5, lineCap: 'round', lineJoin: 'round' });
  for (const mirror of [1, -1]) {
    brush.scale(mirror, 1);
    for (const line of CHASING) brush.stroke(new Path2D(line));
  }
}

const PAINTERS: Record<Fabric, (brush: Brush, width: number, height: number) => void> = {
  cape(brush, width, height) {
    dyedWithWaves(brush, width, height, ['#1f5876', '#2bb0a6', '#e6fff8']);
    brush.translate(width / 2, height * 0.47);
    brush.scale(0.85, 0.9);
    crest(brush);
  },
  robe: (brush, width, height) => dyedWithWaves(brush, width, height, ['#f4f7f4', '#dcefea', '#4aa6a4']),
  lamellar,
  breastplate,
  plain: (brush, width, height) => flood(brush, width, height, '#fff'),
};

export function paintFabrics(anisotropy: number): CanvasTexture {
  const canvas = Object.assign(document.createElement('canvas'), { width: ATLAS, height: ATLAS });
  const brush = canvas.getContext('2d', { willReadFrequently: true }) as Brush;
  for (const [fabric, { left, top, width, height }] of Object.entries(FABRIC)) {
    brush.save();
    brush.translate(left * ATLAS, top * ATLAS);
    brush.beginPath();
    brush.rect(-BLEED, -BLEED, width * ATLAS + 2 * BLEED, height * ATLAS + 2 * BLEED);
    brush.clip();
    PAINTERS[fabric as Fabric](brush, width * ATLAS, height * ATLAS);
    brush.restore();
  }
  return Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace, anisotropy });
}
