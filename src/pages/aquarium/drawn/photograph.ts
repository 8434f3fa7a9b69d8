import { INK } from '@/chart/pen';

/** In pixels, whatever the size of the screen. */
const LONGER_SIDE = 1600;

/** A copy of a drawing, placed and turned as it now is in the viewport. */
function markupOf(drawing: Element): string {
  const { x, y, width, height } = drawing.getBoundingClientRect();
  const copy = drawing.cloneNode(true) as SVGSVGElement;
  for (const [name, value] of Object.entries({ x, y, width, height })) copy.setAttribute(name, String(value));
  const markup = new XMLSerializer().serializeToString(copy);
  if (!drawing.closest('[data-turned=true]')) return markup;
  return `<g transform="matrix(-1 0 0 1 ${2 * x + width} 0)">${markup}</g>`;
}

async function imageOf(svg: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  return image;
}

/** Gives a PNG of the drawings in the pane. A drawing must not need the page's style sheets. */
export async function photographDrawing(pane: HTMLElement): Promise<Blob | null> {
  const frame = pane.getBoundingClientRect();
  const scale = LONGER_SIDE / Math.max(frame.width, frame.height);
  const width = Math.round(frame.width * scale);
  const height = Math.round(frame.height * scale);

  const attributes = [
    'xmlns="http://www.w3.org/2000/svg"',
    `width="${width}" height="${height}"`,
    `viewBox="${frame.left} ${frame.top} ${frame.width} ${frame.height}"`,
    `style="background:${INK.ground}"`,
  ];
  const drawings = [...pane.querySelectorAll('[data-pictured] svg')].map(markupOf);
  const image = await imageOf(`<svg ${attributes.join(' ')}>${drawings.join('')}</svg>`);

  const print = Object.assign(document.createElement('canvas'), { width, height });
  print.getContext('2d')?.drawImage(image, 0, 0);
  return new Promise((resolve) => print.toBlob(resolve));
}
