import type { MarkKind } from '../../markTypes';
import { bars, stripes } from './bands';
import { mottle, net, worms } from './marbling';
import type { Pattern } from './pattern';
import { blotch, dots, line } from './placed';
import { spots } from './spots';

export const PATTERNS: { [Kind in MarkKind]: Pattern<Kind> } = {
  wash: () => () => 1,
  spots,
  bars,
  stripes,
  mottle,
  blotch,
  dots,
  line,
  net,
  worms,
};
