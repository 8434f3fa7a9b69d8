/** Runs in the page, on a survey. Says what is cut, spilt, overlapped, covered, or too small for a finger. */
export function findLayoutFaults({ scope, texts, controls }, [safeTop, safeRight, safeBottom, safeLeft]) {
  const TOUCH = 44;
  const SLACK = 1;
  const root = document.documentElement;
  const items = [...texts, ...controls];
  const faults = new Set();
  const styleOf = (element) => getComputedStyle(element);
  const safeArea = {
    top: safeTop,
    right: root.clientWidth - safeRight,
    bottom: innerHeight - safeBottom,
    left: safeLeft,
  };

  const fitsAcross = (box, frame) => box.left >= frame.left - SLACK && box.right <= frame.right + SLACK;
  const fitsDown = (box, frame) => box.top >= frame.top - SLACK && box.bottom <= frame.bottom + SLACK;
  const fits = (box, frame) => fitsAcross(box, frame) && fitsDown(box, frame);
  const shared = (one, other) => ({
    top: Math.max(one.top, other.top),
    right: Math.min(one.right, other.right),
    bottom: Math.min(one.bottom, other.bottom),
    left: Math.max(one.left, other.left),
  });
  const hasArea = (box) => box.right - box.left > SLACK && box.bottom - box.top > SLACK;
  const isKin = (one, other) => one.contains(other) || other.contains(one);
  const scrolls = (element) => element === root || /auto|scroll/.test(styleOf(element).overflowY);
  const frameOf = (element) => (element === root ? safeArea : element.getBoundingClientRect());

  /** The element and those around it, innermost first. Nothing beyond a fixed one clips it or scrolls it. */
  function holdersOf(element) {
    const { position, display } = styleOf(element);
    const beyond = element === root || position === 'fixed' ? [] : holdersOf(element.parentElement);
    return /^(contents|inline)$/.test(display) ? beyond : [element, ...beyond];
  }

  const pinned = [...scope.querySelectorAll('*')].filter((each) => styleOf(each).position === 'sticky');
  const pinOf = ({ element }) => pinned.find((each) => each.contains(element));
  const isUnderPinned = (item, box) =>
    !pinOf(item) && pinned.some((each) => hasArea(shared(box, frameOf(each))));

  /** Scrolls as a player could: up and down, and only what is meant to scroll. */
  function bringIntoView(item, index) {
    for (const scroller of item.scrollers) {
      const box = item.boxes()[index];
      const frame = shared(frameOf(scroller), safeArea);
      if (!fitsDown(box, frame) || isUnderPinned(item, box))
        scroller.scrollTop += (box.top + box.bottom - frame.top - frame.bottom) / 2;
    }
    return item.boxes()[index];
  }

  function isCut(box, holder) {
    const { overflowX, overflowY } = styleOf(holder);
    const frame = frameOf(holder);
    return (
      (overflowX !== 'visible' && !fitsAcross(box, frame)) ||
      (overflowY !== 'visible' && !fitsDown(box, frame))
    );
  }

  const isSolid = (paint) =>
    !/^none|url\("[^#]|\/ 0(\.[0-4]\d*)?\)|rgba\([^)]*, 0(\.[0-4]\d*)?\)/.test(paint);
  function isOpaque(element) {
    const { backgroundColor, backgroundImage, fill, fillOpacity } = styleOf(element);
    if (!element.checkVisibility({ opacityProperty: true })) return false;
    if (element instanceof SVGGeometryElement) return isSolid(fill) && fillOpacity >= 0.5;
    return element.matches('img, canvas, .lens') || isSolid(backgroundColor) || isSolid(backgroundImage);
  }

  const isPanel = (element) => element.matches('a, button, label') || (element !== root && isOpaque(element));

  /** Points down the middle of a box, and along it. They miss the corners, which may be round. */
  function pointsIn({ x, y, width, height }) {
    const steps = Math.ceil(width / 48);
    const along = Array.from({ length: steps + 1 }, (_, step) => x + 2 + ((width - 4) * step) / steps);
    return [
      ...along.map((at) => [at, y + height / 2]),
      [x + width / 2, y + 2],
      [x + width / 2, y + height - 2],
    ];
  }

  function coverAt(x, y, element) {
    const pile = document.elementsFromPoint(x, y);
    const depth = pile.findIndex((each) => isKin(each, element));
    // A point beside a slanted letter misses it, and meets what its own drawing has already put under it.
    const isUnder = (each) =>
      each.ownerSVGElement &&
      each.ownerSVGElement === element.ownerSVGElement &&
      each.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING;
    return pile.slice(0, Math.max(depth, 0)).find((each) => !isUnder(each) && isOpaque(each));
  }

  const nameOf = (element) => `<${element.localName} class="${element.getAttribute('class') ?? ''}">`;

  function inspect(item, box) {
    const { name, element, holders, control } = item;
    if (!fits(box, safeArea)) return faults.add(`${name} is off the screen or outside its safe area`);
    if (holders.some((holder) => holder !== root && isCut(box, holder))) return faults.add(`${name} is cut`);
    const panel = holders.find((holder) => holder !== item.control && isPanel(holder));
    if (panel && !(element instanceof SVGElement) && !fits(box, frameOf(panel)))
      faults.add(`${name} spills out of ${nameOf(panel)}`);
    if (control && Math.min(box.width, box.height) < TOUCH - 0.5) faults.add(`${name} is under ${TOUCH} px`);
    const cover = pointsIn(box)
      .map(([x, y]) => coverAt(x, y, element))
      .find(Boolean);
    if (cover) faults.add(`${name} is covered by ${nameOf(cover)}`);
  }

  function press({ name, element }, { x, y, width, height }) {
    const taker = document.elementFromPoint(x + width / 2, y + height / 2);
    if (taker && !element.contains(taker)) faults.add(`${name} loses its press to ${nameOf(taker)}`);
  }

  /** What shows of an item from where the other stands. In one scroller, that is all of it. */
  const showing = (item, other) =>
    item.resting.map((box) =>
      item.scrollers
        .filter((scroller) => scroller !== root && !other.scrollers.includes(scroller))
        .reduce((left, scroller) => shared(left, frameOf(scroller)), box),
    );

  function overlap(one, other) {
    const meet = (boxes, others) => boxes.some((box) => others.some((each) => hasArea(shared(box, each))));
    if (other.control && other.element.contains(one.element)) return false;
    // What has scrolled under something sticky must come clear of it, which `inspect` sees to.
    if (pinOf(one) !== pinOf(other)) return false;
    return meet(one.resting, other.resting) && meet(showing(one, other), showing(other, one));
  }

  for (const item of items) {
    item.holders = holdersOf(item.element);
    item.scrollers = item.holders.filter(scrolls);
    item.resting = item.boxes();
  }
  const scrollers = new Map(items.flatMap((item) => item.scrollers).map((each) => [each, each.scrollTop]));
  for (const scroller of scrollers.keys())
    if (scroller.scrollWidth > scroller.clientWidth && styleOf(scroller).overflowX !== 'hidden')
      faults.add(`${nameOf(scroller)} scrolls sideways`);

  items.forEach((one, index) => {
    for (const other of items.slice(index + 1))
      if (overlap(one, other)) faults.add(`${one.name} overlaps ${other.name}`);
  });
  for (const control of controls) press(control, bringIntoView(control, 0));

  // What lets the pointer through can still hide what is under it.
  const solid = new CSSStyleSheet();
  solid.replaceSync('* { pointer-events: auto !important }');
  document.adoptedStyleSheets.push(solid);
  for (const item of items) item.resting.forEach((_, index) => inspect(item, bringIntoView(item, index)));
  document.adoptedStyleSheets.pop();

  for (const [scroller, top] of scrollers) scroller.scrollTop = top;
  if (items.length === 0) faults.add(`${nameOf(scope)} shows nothing`);
  return [...faults];
}
