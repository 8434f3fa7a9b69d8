import type { Box } from '@/maths/box';
import { onFrame } from '@/play/loop';

/** The canvas keeps its picture only until the browser paints, so it is read in the frame that draws it. */
export const photograph = (canvas: HTMLCanvasElement, frame: Box): Promise<Blob | null> =>
  new Promise((resolve) => {
    const leave = onFrame('hud', () => {
      leave();
      // Cut off the side that the page covers, so that the subject is in the middle.
      const ratio = canvas.width / canvas.clientWidth;
      const print = document.createElement('canvas');
      print.width = Math.min(ratio * (2 * frame.left + frame.width), canvas.width);
      print.height = Math.min(ratio * (2 * frame.top + frame.height), canvas.height);
      print.getContext('2d')?.drawImage(canvas, 0, 0);
      print.toBlob(resolve);
    });
  });
