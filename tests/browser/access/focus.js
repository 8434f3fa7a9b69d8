import { surveyPage } from './survey.js';

const MOST_STOPS = 120;

/** Runs in the page, on a survey. Notes where the focus is, and says whether it has come full circle. */
function noteStop(survey) {
  const stop = document.activeElement;
  survey.stops ??= new Map();
  if (stop === document.body) return false;
  if (survey.stops.has(stop)) return true;
  const { outlineStyle, outlineWidth } = getComputedStyle(stop);
  const { x, y, width, height } = stop.getBoundingClientRect();
  const inView = stop.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  const ringed = outlineStyle !== 'none' && parseFloat(outlineWidth) >= 1;
  survey.stops.set(stop, inView && ringed && stop.checkVisibility({ opacityProperty: true }));
  return false;
}

function judgeStops({ controls, stops }) {
  /** Tab stops once in such a group, and the arrow keys do the rest. */
  const GROUPS = '[role=radiogroup], fieldset:has([type=radio]), ul:has([aria-posinset])';
  const isReached = (control) =>
    stops.has(control) || [...stops.keys()].some((stop) => control.closest(GROUPS)?.contains(stop));
  // The joystick stands in for the steering keys.
  const wanted = controls.filter(
    ({ control }) => control.isConnected && !control.matches(':disabled, [role=img]'),
  );
  return [
    ...wanted
      .filter(({ control }) => !isReached(control))
      .map(({ name }) => `${name} cannot be reached by Tab`),
    ...wanted
      .filter(({ control }) => stops.get(control) === false)
      .map(({ name }) => `${name} does not show its focus`),
  ];
}

/** Tabs once round the page, and says which controls it misses and which do not show the focus. */
export async function focusFaults(page) {
  const survey = await page.evaluateHandle(surveyPage);
  for (let presses = 0; presses < MOST_STOPS; presses++) {
    await page.keyboard.press('Tab');
    if (await survey.evaluate(noteStop)) return survey.evaluate(judgeStops);
  }
  return [`Tab does not come round in ${MOST_STOPS} presses`];
}
