/**
 * Runs in the page. Lists what a player must be able to read or press: in the topmost dialog, if one is open.
 * Each item has a `name`, its `element`, and `boxes()`, which measures it where it now stands.
 */
export function surveyPage() {
  const CONTROLS = 'a[href], button, input, select, [aria-label=Joystick]';
  /** Capitals and descenders reach about this far from the middle of a line, in em. */
  const INK = 0.38;
  const scope = [...document.querySelectorAll(':modal')].at(-1) ?? document.body;

  /** Kept for screen readers alone, as `.unseen` is. */
  const isUnseen = (element) =>
    element !== null &&
    (getComputedStyle(element).clipPath === 'inset(50%)' || isUnseen(element.parentElement));
  const isShown = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.closest('option, [inert]') &&
    !isUnseen(element);
  const around = (x, y, across, down) => new DOMRect(x - across, y - down, 2 * across, 2 * down);

  /** Drawn text may follow a curve, so it is measured letter by letter. */
  function letterBoxes(text, ink) {
    const toScreen = text.getScreenCTM();
    return Array.from({ length: text.getNumberOfChars() }, (_, index) => text.getExtentOfChar(index))
      .filter(({ width }) => width > 0)
      .map(({ x, y, width, height }) => {
        const middle = new DOMPoint(x + width / 2, y + height / 2).matrixTransform(toScreen);
        return around(middle.x, middle.y, ink * 0.7 * toScreen.a, ink * toScreen.d);
      });
  }

  function lineBoxes(node, ink) {
    const range = new Range();
    range.setStart(node, node.data.search(/\S/));
    range.setEnd(node, node.data.trimEnd().length);
    return [...range.getClientRects()].map(({ x, y, width, height }) =>
      around(x + width / 2, y + height / 2, width / 2, ink),
    );
  }

  const texts = new Map();
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const drawn = node.parentElement.closest('text');
    const element = drawn ?? node.parentElement;
    if (node.data.trim() === '' || !isShown(element)) continue;
    const ink = () => INK * parseFloat(getComputedStyle(element).fontSize);
    texts.set(drawn ?? node, {
      name: `“${(drawn ?? node).textContent.trim().slice(0, 32)}”`,
      element,
      boxes: () => (drawn ? letterBoxes(drawn, ink()) : lineBoxes(node, ink())),
    });
  }

  const controls = [...scope.querySelectorAll(CONTROLS)].filter(isShown).map((control) => {
    const element = control.closest('label') ?? control;
    return {
      name: `[${(control.ariaLabel ?? element.textContent).trim().slice(0, 32)}]`,
      element,
      control,
      boxes: () => [control.getBoundingClientRect()],
    };
  });

  return { scope, texts: [...texts.values()], controls };
}
