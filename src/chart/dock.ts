import { Random } from '@/maths/random';
import { cratesOn } from '@/waters/docks';
import type { Dock, Point } from '@/waters/types';
import { circle, drawParts, INK, standAt, type Pen } from './pen';

const PLANK = { pitch: 0.27, gap: 0.035, stagger: 0.05, tones: ['#5d4c38', '#68553e', '#544433', '#6f5c45'] };
export const POST = { radius: 0.11, pitch: 2.1 };
/** One metre each way. */
const CRATE = [
  { path: 'M-.42 -.36h1v1h-1Z', fill: INK.shadow },
  { path: 'M-.5 -.5h1v1h-1Z', fill: '#97794f', stroke: '#2a2016', width: 0.07 },
  { path: 'M-.34 -.34h.68v.68h-.68Zl.68 .68m0 -.68l-.68 .68', stroke: '#4a3a26', width: 0.07 },
];
const LANTERN = { radius: 0.16, glow: 3.4 };

function drawDeck(pen: Pen, { x, fromZ, toZ, width }: Dock, pixel: number): void {
  const random = new Random(width);
  const west = x - width / 2;
  pen.fillStyle = INK.shadow;
  pen.fillRect(west + 0.14, fromZ + 0.16, width + 0.08, toZ - fromZ);
  pen.fillStyle = '#17120d';
  pen.fillRect(west + 0.08, fromZ, width - 0.16, toZ - fromZ);
  for (let z = fromZ; z < toZ; z += PLANK.pitch) {
    pen.fillStyle = random.pick(PLANK.tones);
    pen.beginPath();
    pen.roundRect(
      west + random.between(-PLANK.stagger, PLANK.stagger),
      z,
      width,
      PLANK.pitch - PLANK.gap,
      0.04,
    );
    pen.fill();
  }
  pen.fillStyle = '#2f251a';
  pen.strokeStyle = '#a58a5e';
  pen.lineWidth = pixel;
  for (let z = fromZ + 0.15; z < toZ; z += POST.pitch) {
    for (const side of [west, west + width]) {
      circle(pen, { x: side, z }, POST.radius);
      pen.fill();
      pen.stroke();
    }
  }
}

function drawLantern(pen: Pen, lantern: Point, pixel: number): void {
  const glow = pen.createRadialGradient(lantern.x, lantern.z, 0, lantern.x, lantern.z, LANTERN.glow);
  glow.addColorStop(0, 'rgb(255 214 140 / 0.75)');
  glow.addColorStop(0.14, 'rgb(255 196 110 / 0.3)');
  glow.addColorStop(0.5, 'rgb(255 190 100 / 0.08)');
  glow.addColorStop(1, 'rgb(255 190 100 / 0)');
  pen.fillStyle = glow;
  circle(pen, lantern, LANTERN.glow);
  pen.fill();
  pen.fillStyle = '#fff3d6';
  pen.strokeStyle = '#4a3a26';
  pen.lineWidth = 2 * pixel;
  circle(pen, lantern, LANTERN.radius);
  pen.fill();
  pen.stroke();
}

export function drawDock(pen: Pen, dock: Dock, pixel: number): void {
  drawDeck(pen, dock, pixel);
  for (const crate of cratesOn(dock)) {
    standAt(pen, crate, crate.size);
    drawParts(pen, CRATE);
    pen.restore();
  }
  for (const lantern of dock.lanterns) drawLantern(pen, lantern, pixel);
}
