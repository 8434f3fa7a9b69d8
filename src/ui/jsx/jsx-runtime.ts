import * as react from 'react/jsx-runtime';
import { withTextRuns, type Props } from './textRuns';

export { Fragment } from 'react/jsx-runtime';

export const jsx: typeof react.jsx = (type, props, key) =>
  react.jsx(type, withTextRuns(type, props as Props), key);

// Joined text is no longer the array that React's own `jsxs` expects. Only `jsxDEV` checks keys.
export const jsxs = jsx;
