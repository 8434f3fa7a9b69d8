import type { ElementType, Key, ReactElement, ReactNode } from 'react';
import { jsx } from './jsx-runtime';

/** What JSX compiles to when a `key` follows a spread. */
export function createElement(
  type: ElementType,
  { key, ...props }: { key?: Key },
  ...children: ReactNode[]
): ReactElement {
  const given = children.length > 0 && { children: children.length > 1 ? children : children[0] };
  return jsx(type, { ...props, ...given }, key);
}
