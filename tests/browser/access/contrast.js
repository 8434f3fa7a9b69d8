import { surveyPage } from './survey.js';

/** Runs in the page, on a survey. Notes each text's colour, and then leaves only what is behind it, shadows included. */
function liftInk({ texts }) {
  for (const text of texts) {
    const { color, fill, fontSize, fontWeight } = getComputedStyle(text.element);
    text.ink = text.element instanceof SVGElement ? fill : color;
    text.isLarge = parseFloat(fontSize) >= (fontWeight >= 700 ? 18.66 : 24);
  }
  const inkless = new CSSStyleSheet();
  inkless.replaceSync(`
    * { -webkit-text-fill-color: transparent !important; text-decoration-color: transparent !important }
    text { fill: transparent !important }
    h1 { background: none !important }`);
  document.adoptedStyleSheets.push(inkless);
}

/** Runs in the page, on the same survey. Gives each text's lowest contrast with the picture, and the least it needs. */
async function measure({ texts }, base64) {
  /** Pixels: a short word. One bright patch must not hide in the average of a long line. */
  const PATCH = 32;
  /** The worst twentieth of a patch is left out, since a star or a hairline hides no letter. */
  const WORST = 0.05;
  document.adoptedStyleSheets.pop();

  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const picture = await createImageBitmap(new Blob([bytes]));
  const pen = new OffscreenCanvas(picture.width, picture.height).getContext('2d', {
    willReadFrequently: true,
  });
  pen.drawImage(picture, 0, 0);

  const linear = (level) => (level <= 10 ? level / 3294.6 : ((level / 255 + 0.055) / 1.055) ** 2.4);
  const lightOf = (red, green, blue) =>
    0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05;

  function contrastIn(patch, ink) {
    const { data } = pen.getImageData(...patch);
    const ratios = [];
    for (let at = 0; at < data.length; at += 4) {
      const behind = lightOf(data[at], data[at + 1], data[at + 2]);
      ratios.push(Math.max(ink / behind, behind / ink));
    }
    return ratios.sort((one, other) => one - other)[Math.floor(ratios.length * WORST)];
  }

  function patchesOf({ x, y, width, height }) {
    const count = Math.ceil(width / Math.max(PATCH, height));
    return Array.from({ length: count }, (_, index) =>
      [x + (index * width) / count, y, width / count, height].map(Math.round),
    );
  }

  function isInView(element, { top, bottom, width }) {
    const { overflowY } = getComputedStyle(element);
    const frame = element.getBoundingClientRect();
    if (element === document.body) return width >= 1 && top >= 0 && bottom <= innerHeight;
    const isClipped = overflowY !== 'visible' && (top < frame.top || bottom > frame.bottom);
    return !isClipped && isInView(element.parentElement, { top, bottom, width });
  }

  return texts.flatMap(({ name, element, boxes, ink, isLarge }) => {
    const light = lightOf(...ink.match(/[\d.]+/g).map(Number));
    const patches = boxes()
      .filter((box) => isInView(element, box))
      .flatMap(patchesOf);
    if (patches.length === 0 || element.closest(':disabled')) return [];
    return {
      name,
      ratio: Math.min(...patches.map((patch) => contrastIn(patch, light))),
      needs: isLarge ? 3 : 4.5,
    };
  });
}

/** Holds each text on the screen to WCAG's AA contrast, against the pixels that are really behind it. */
export async function contrastFaults(page) {
  const survey = await page.evaluateHandle(surveyPage);
  await survey.evaluate(liftInk);
  const picture = await page.screenshot();
  const readings = await survey.evaluate(measure, picture.toString('base64'));
  if (readings.length === 0) return ['no text is in view'];
  return readings
    .filter(({ ratio, needs }) => ratio < needs)
    .map(({ name, ratio, needs }) => `${name} has a contrast of ${ratio.toFixed(1)}, under ${needs}`);
}
