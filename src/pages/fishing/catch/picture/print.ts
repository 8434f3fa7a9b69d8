import { INK, type Pen } from '@/chart/pen';
import { CLEAR_OF_HOLD, WIDE_FROM } from '@/play/view/hold';
import type { Caption } from './caption';
import type { Frame } from './frames';

/** In hundredths of the picture's shorter side. */
const SIZE = { margin: 6.5, label: 2.6, name: 9.5, figures: 5, gap: 3.2 };
const SHADE = { dark: 'rgb(10 18 22 / 0.84)', clear: 'rgb(10 18 22 / 0)' };
const MIST = '#b4c3c6';

interface Line {
  text: string;
  weight: number;
  size: number;
  tracking: number;
  colour: string;
  /** The space under it. */
  gap: number;
}

function setType(pen: Pen, { weight, size, tracking, colour }: Line): void {
  pen.font = `${weight} ${size}px Jost, sans-serif`;
  pen.letterSpacing = `${tracking * size}px`;
  pen.fillStyle = colour;
}

/** Breaks it between words, and makes it smaller if one word is too wide. */
function wrap(pen: Pen, line: Line, width: number): Line[] {
  setType(pen, line);
  const widthOf = (text: string): number => pen.measureText(text).width;
  const words = line.text.split(/(?<=[ -])/);
  const scale = Math.min(width / Math.max(...words.map(widthOf)), 1);
  const rows = [''];
  for (const word of words) {
    const longer = rows[rows.length - 1] + word;
    if (longer === word || scale * widthOf(longer.trim()) <= width) rows[rows.length - 1] = longer;
    else rows.push(word);
  }
  const size = scale * line.size;
  return rows.map((row, index) => ({
    ...line,
    text: row.trim(),
    size,
    gap: index === rows.length - 1 ? line.gap : 0,
  }));
}

function linesOf({ water, name, size, cursed }: Caption, unit: number): Line[] {
  const gap = SIZE.gap * unit;
  const label = { weight: 400, size: SIZE.label * unit, tracking: 0.2, gap };
  return [
    { ...label, text: water.toUpperCase(), colour: cursed ? INK.rose : INK.aqua },
    { text: name.toUpperCase(), weight: 200, size: SIZE.name * unit, tracking: 0.08, colour: INK.pearl, gap },
    { text: size, weight: 600, size: SIZE.figures * unit, tracking: 0, colour: INK.gold, gap: 1.6 * gap },
    { ...label, text: 'CAST INTO THE DEEP', colour: MIST, gap: 0 },
  ];
}

/** Sets the caption on the part of the frame that the hold leaves free, or below a fish that `isFull` width, and gives a PNG. */
export function printOf(frame: Frame, caption: Caption, isFull: boolean): Promise<Blob | null> {
  const { width, height } = frame;
  const print = Object.assign(document.createElement('canvas'), { width, height });
  const pen = print.getContext('2d');
  if (!pen) return Promise.resolve(null);
  pen.drawImage(frame, 0, 0);

  const isWide = !isFull && width / height >= WIDE_FROM;
  const room = isWide
    ? { width: CLEAR_OF_HOLD.leftWhenWide * width, height }
    : { width, height: CLEAR_OF_HOLD.bottomWhenTall * height };
  const shade = isWide
    ? pen.createLinearGradient(0.2 * room.width, 0, 1.3 * room.width, 0)
    : pen.createLinearGradient(0, height - 0.8 * room.height, 0, height - 1.25 * room.height);
  shade.addColorStop(0, SHADE.dark);
  shade.addColorStop(1, SHADE.clear);
  pen.fillStyle = shade;
  pen.fillRect(0, 0, width, height);

  const unit = Math.min(width, height, 1.9 * room.height) / 100;
  const margin = SIZE.margin * unit;
  const lines = linesOf(caption, unit).flatMap((line) =>
    wrap(pen, line, room.width - (isWide ? 1.2 : 2) * margin),
  );
  let top = height - (room.height + lines.reduce((sum, { size, gap }) => sum + size + gap, 0)) / 2;
  pen.textAlign = isWide ? 'left' : 'center';
  pen.textBaseline = 'top';
  for (const line of lines) {
    setType(pen, line);
    pen.fillText(line.text, isWide ? margin : width / 2, top);
    top += line.size + line.gap;
  }
  return new Promise((resolve) => print.toBlob(resolve));
}
