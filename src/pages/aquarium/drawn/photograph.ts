import { INK } from '@/chart/pen';

/** In pixels, whatever the size of the screen. */
const LONGER_SIDE = 1600;

/** Copies each drawing in the pane to where it now stands, and gives a PNG. A drawing must not need the page's style sheets. */
export async function photographDrawing(pane: HTMLElement): Promise<Blob | null> {
  const frame = pane.getBoundingClientRect();
  const drawings = [...pane.querySelectorAll('[data-pictured] svg')].map((drawing) => {
    const { left, top, width, height } = drawing.getBoundingClientRect();
    const copy = drawing.cloneNode(true) as SVGSVGElement;
    for (const [name, value] of Object.entries({ x: left, y: top, width, height }))
      copy.setAttribute(name, String(value));
    const markup = new XMLSerializer().serializeToString(copy);
    const isTurned = drawing.closest('[data-turned=true]') !== null;
    return isTurned ? `<g transform="matrix(-1 0 0 1 ${2 * left + width} 0)">${markup}</g>` : markup;
  });

  const scale = LONGER_SIDE / Math.max(frame.width, frame.height);
  const [width, height] = [frame.width, frame.height].map((side) => Math.round(side * scale));
  const view = `${frame.left} ${frame.top} ${frame.width} ${frame.height}`;
  const markup = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="${view}" style="background:${INK.ground}">${drawings.join('')}</svg>`;
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(markup)}`;
  await image.decode();

  const print = Object.assign(document.createElement('canvas'), { width, height });
  print.getContext('2d')?.drawImage(image, 0, 0);
  return new Promise((resolve) => print.toBlob(resolve));
}
