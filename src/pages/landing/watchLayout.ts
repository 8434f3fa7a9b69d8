/** Calls `measure` now, and again whenever the page scrolls or changes size. Returns the way to stop. */
export function watchLayout(measure: () => void): () => void {
  const sizes = new ResizeObserver(measure);
  sizes.observe(document.body);
  addEventListener('scroll', measure, { passive: true });
  addEventListener('resize', measure);
  measure();
  return () => {
    sizes.disconnect();
    removeEventListener('scroll', measure);
    removeEventListener('resize', measure);
  };
}
