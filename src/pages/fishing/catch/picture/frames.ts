import { CLEAR_OF_HOLD } from '@/play/view/hold';

/** A picture of the hold, with room left for words as the screen leaves it. */
export type Frame = HTMLImageElement | ImageBitmap;

const DRAWN = { width: 1600, height: 900 };

export async function frameOfScene(photograph: () => Promise<Blob | null>): Promise<Frame | null> {
  const picture = await photograph();
  return picture && createImageBitmap(picture);
}

export async function frameOfDrawing(drawing: SVGSVGElement): Promise<Frame> {
  const { width, height } = DRAWN;
  const left = CLEAR_OF_HOLD.leftWhenWide * width;
  const inner = drawing.cloneNode(true) as SVGSVGElement;
  for (const [name, value] of Object.entries({ x: left, y: 60, width: width - left, height: height - 60 }))
    inner.setAttribute(name, String(value));
  inner.setAttribute('overflow', 'visible');
  const markup = `<svg xmlns="${drawing.namespaceURI}" width="${width}" height="${height}">${new XMLSerializer().serializeToString(inner)}</svg>`;
  const image = new Image(width, height);
  image.src = `data:image/svg+xml,${encodeURIComponent(markup)}`;
  await image.decode();
  return image;
}
