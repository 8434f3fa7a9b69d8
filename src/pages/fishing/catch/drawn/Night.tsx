import { useId, type ReactElement } from 'react';
import type { TankPalette } from '@/catalogue/colours';
import { INK } from '@/chart/pen';
import type { Box } from '@/maths/box';
import { fract, GOLDEN_RATIO } from '@/maths/scalar';

/** In heights of the view. It runs far past the view, to fill a screen of any shape. */
const FAR = 24;
const MOON = { x: -0.3, y: -0.44, radius: 0.075 };
/** Centimetres. In a close-up this sets a small fish against the bright sky, and not the dark water. */
const HORIZON_DROP = 12;
const STARS = Array.from({ length: 90 }, (_, star) => {
  const [x, y] = [4.4 * fract(star * GOLDEN_RATIO) - 2.8, -0.12 - fract(star * star * 0.137)];
  return `M${x.toFixed(3)} ${y.toFixed(3)}h0`;
}).join('');
const HILLS =
  'M-24 0V-.2L-2.2 -.3Q-1.7 -.38 -1.4 -.24T-.9 -.15T-.5 -.03L-.3 0H.1Q.3 -.02 .45 -.1T.9 -.2T1.6 -.26L24 -.2V0Z';
/** The moon's road: dashes that lengthen toward the eye. */
const GLITTER = Array.from({ length: 26 }, (_, dash) => {
  const down = 0.008 + 0.0009 * dash * dash;
  const half = (0.02 + 0.16 * down) * (0.35 + fract(dash * GOLDEN_RATIO));
  return `M${(MOON.x - half + 0.2 * down * Math.sin(dash * 2.4)).toFixed(3)} ${down.toFixed(3)}h${(2 * half).toFixed(3)}`;
}).join('');

interface Props {
  view: Box;
  waterline: number;
  palette: TankPalette;
}

/** The sky and the far water, behind the angler. */
export function Night({ view, waterline, palette }: Props): ReactElement {
  const id = useId();
  const size = Math.min(Math.max(view.height, 0.6 * view.width), 2.2 * (waterline - view.top));
  const horizon = Math.min(view.top + 0.6 * view.height + HORIZON_DROP, waterline - 0.04 * size);
  const middle = view.left + view.width / 2;
  // The moon keeps to the side that she is not on.
  const side = middle > 0.1 * view.width ? -1 : 1;
  return (
    <g transform={`translate(${middle} ${horizon}) scale(${side * size} ${size})`}>
      <linearGradient id={`${id}-air`} gradientUnits="userSpaceOnUse" x1="0" x2="0" y1="-0.8" y2="0.6">
        <stop stopColor={INK.ground} />
        <stop offset="0.57" stopColor={palette.water} />
        <stop offset="0.575" stopColor={palette.deep} />
        <stop offset="1" stopColor={palette.deep} />
      </linearGradient>
      <radialGradient id={`${id}-halo`}>
        <stop offset="0.15" stopColor={palette.light} stopOpacity="0.42" />
        <stop offset="0.45" stopColor={palette.light} stopOpacity="0.1" />
        <stop offset="1" stopColor={palette.light} stopOpacity="0" />
      </radialGradient>
      <rect x={-FAR} y={-FAR} width={2 * FAR} height={2 * FAR} fill={`url(#${id}-air)`} />
      <path d={STARS} stroke={INK.pearl} strokeOpacity="0.5" strokeWidth="0.003" />
      <circle cx={MOON.x} cy={MOON.y} r={6 * MOON.radius} fill={`url(#${id}-halo)`} />
      <circle cx={MOON.x} cy={MOON.y} r={MOON.radius} fill="#f7f3e3" />
      <path d={HILLS} fill={INK.ground} fillOpacity="0.62" />
      <path d={GLITTER} stroke={INK.pearl} strokeOpacity="0.38" strokeWidth="0.003" />
    </g>
  );
}

/** The near water, which dims whatever stands in it. */
export function Shallows({ view, waterline, palette }: Props): ReactElement {
  const id = useId();
  const size = Math.max(view.height, 0.6 * view.width);
  const swell = `M${-FAR} 0q.1 .014 .2 0${'t.2 0'.repeat(10 * FAR)}`;
  return (
    <g transform={`translate(0 ${waterline}) scale(${size})`}>
      <linearGradient id={id} gradientUnits="userSpaceOnUse" x1="0" x2="0" y1="0" y2="0.5">
        <stop stopColor={palette.water} stopOpacity="0.42" />
        <stop offset="1" stopColor={palette.deep} stopOpacity="0.8" />
      </linearGradient>
      <path d={`${swell}V${FAR}H${-FAR}Z`} fill={`url(#${id})`} />
      <path d={swell} fill="none" stroke={palette.light} strokeOpacity="0.5" strokeWidth="0.003" />
    </g>
  );
}
