import { resize, scrollInfo } from 'framer-motion';

/** Calls `measure` now, and again whenever the page scrolls or changes size. Returns the way to stop. */
export function watchLayout(measure: () => void): () => void {
  // `trackContentSize` would do for `resize`, but it keeps a frame loop running on a page that is at rest.
  const stops = [scrollInfo(measure), resize(document.body, measure)];
  measure();
  return () => stops.forEach((stop) => stop());
}
