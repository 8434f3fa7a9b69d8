// A page translator swaps text nodes for its own. React goes on updating the old ones, which freezes the words, and throws
// when it removes one or inserts beside one. It keeps no text node for an element whose only child is a string, though.
// So every JSX element is made through this folder (`jsxImportSource` in vite.config.ts), which gives all text that form.
import { createElement, type ElementType, type ReactNode } from 'react';

export interface Props {
  children?: ReactNode;
}

const SVG_TEXT: unknown[] = ['text', 'textPath', 'tspan'];
/** A lone space must not become an item of a flex box or a grid. */
const BOXLESS = { display: 'contents' };

const isText = (node: ReactNode): node is string | number =>
  typeof node === 'string' || typeof node === 'number';
const isNothing = (node: ReactNode): boolean =>
  node === null || node === undefined || typeof node === 'boolean';
const hasText = (node: ReactNode): boolean => isText(node) || (Array.isArray(node) && node.some(hasText));

/** Joins neighbouring text, so that a sentence is translated whole. Other children keep their index, and so their state. */
function wrapRuns(children: ReactNode[], tag: string): ReactNode[] {
  const wrapped: ReactNode[] = children.map(() => null);
  let run = '';
  children.forEach((child, index) => {
    if (isText(child)) run += child;
    else if (!isNothing(child)) wrapped[index] = Array.isArray(child) ? wrapRuns(child, tag) : child;
    const next = children[index + 1];
    if (!run || (index + 1 < children.length && (isText(next) || isNothing(next)))) return;
    wrapped[index] = createElement(
      tag,
      { key: `text-${index}`, style: run.trim() ? undefined : BOXLESS },
      run,
    );
    run = '';
  });
  return wrapped;
}

/** The same props, with text either the only child or inside a `<text-run>`, which is inline and matches no style rule. */
export function withTextRuns(type: ElementType, props: Props): Props {
  if (!hasText(props.children)) return props;
  const children: ReactNode[] = Array.isArray(props.children) ? props.children : [props.children];
  // Fragment, Suspense and the like are symbols, and have no element to hold their text.
  const hasElement = typeof type !== 'symbol';
  if (hasElement && isText(props.children)) return props;
  if (hasElement && children.every((child) => isText(child) || isNothing(child)))
    return { ...props, children: children.filter(isText).join('') };
  return { ...props, children: wrapRuns(children, SVG_TEXT.includes(type) ? 'tspan' : 'text-run') };
}
