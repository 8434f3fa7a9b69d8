import * as react from 'react/jsx-dev-runtime';
import { withTextRuns, type Props } from './textRuns';

export { Fragment } from 'react/jsx-dev-runtime';

export const jsxDEV: typeof react.jsxDEV = (type, given, key, isStatic, ...source) => {
  const props = withTextRuns(type, given as Props);
  return react.jsxDEV(type, props, key, isStatic && Array.isArray(props.children), ...source);
};
