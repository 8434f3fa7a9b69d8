import { useId, type ReactElement } from 'react';
import { Random } from '@/maths/random';
import { darker, lighter } from '@/ui/shades';

/** Each surface is a macro study that fills this box, in the colour that it is given. */
export const SAMPLE = { width: 150, height: 84 };

export type Surface = (props: { colour: string }) => ReactElement;

const repeat = (count: number, stroke: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => stroke(index)).join('');

/** Noise lit from above. `frequency` is across and down, so an uneven pair draws a grain. */
function Relief({
  colour,
  frequency,
  depth,
}: {
  colour: string;
  frequency: string;
  depth: number;
}): ReactElement {
  const id = useId();
  return (
    <>
      <filter id={id} x="0" y="0" width="1" height="1" colorInterpolationFilters="sRGB">
        <feTurbulence type="fractalNoise" baseFrequency={frequency} numOctaves="4" seed="4" />
        <feDiffuseLighting lightingColor={lighter(colour, 10)} surfaceScale={depth} diffuseConstant="1.2">
          <feDistantLight azimuth="250" elevation="55" />
        </feDiffuseLighting>
      </filter>
      <rect {...SAMPLE} filter={`url(#${id})`} />
    </>
  );
}

export const Cork: Surface = ({ colour }) => {
  const pores = useId();
  return (
    <>
      <Relief colour={colour} frequency=".3 .2" depth={1.5} />
      <filter id={pores} x="0" y="0" width="1" height="1" colorInterpolationFilters="sRGB">
        <feTurbulence type="fractalNoise" baseFrequency=".08 .24" numOctaves="3" seed="9" />
        <feColorMatrix values="0 0 0 0 .22  0 0 0 0 .12  0 0 0 0 .05  12 0 0 0 -7.3" />
      </filter>
      <rect {...SAMPLE} filter={`url(#${pores})`} />
      <path d={repeat(4, (ring) => `M${22 + ring * 36} 0q9 42 0 84`)} stroke="#3a2210" opacity=".5" />
    </>
  );
};

export const Wrap: Surface = ({ colour }) => {
  const turns = repeat(7, (turn) => `M${turn * 27 - 26} 0q24 36 26 84`);
  return (
    <>
      <Relief colour={lighter(colour, 8)} frequency=".5" depth={1.1} />
      <path d={turns} stroke="#000" strokeWidth="7" opacity=".25" transform="translate(3)" />
      <path d={turns} stroke="#000" strokeWidth="2" opacity=".7" />
      <path d={turns} stroke={lighter(colour, 45)} strokeWidth=".7" transform="translate(-1.5)" />
      <path d={turns} stroke={lighter(colour, 60)} strokeDasharray="3 2.5" transform="translate(-6)" />
    </>
  );
};

export const Cane: Surface = ({ colour }) => (
  <>
    <Relief colour={lighter(colour, 8)} frequency=".006 .55" depth={1.3} />
    <path d="M0 29H150M0 58H150" stroke={darker(colour, 55)} />
    <path d="M0 30H150M0 59H150" stroke={lighter(colour, 45)} strokeWidth=".6" />
    <path d="M96 0q9 42 0 84" stroke={darker(colour, 55)} strokeWidth="9" opacity=".35" />
    <path d="M96 0q9 42 0 84" stroke={darker(colour, 65)} strokeWidth="1.5" />
    <path d="M93 0q9 42 0 84" stroke={lighter(colour, 50)} opacity=".7" />
  </>
);

const TOW = 11;
/** Each tow passes over two and under two, stepping one cell a row. These are the cells where one starts in a 4 by 4 repeat. */
const TOW_STARTS = [-1, 0, 1, 2, 3].flatMap((x) =>
  [-1, 0, 1, 2, 3].flatMap((y) => ((x + y) % 2 ? [] : [{ x, y, warp: (x + y) % 4 !== 0 }])),
);

export const Twill: Surface = ({ colour }) => {
  const id = useId();
  return (
    <>
      <linearGradient id={`${id}tow`}>
        <stop stopColor={darker(colour, 70)} />
        <stop offset=".5" stopColor={lighter(colour, 32)} />
        <stop offset="1" stopColor={darker(colour, 70)} />
      </linearGradient>
      <pattern
        id={id}
        width={4 * TOW}
        height={4 * TOW}
        patternUnits="userSpaceOnUse"
        patternTransform="rotate(45)"
      >
        {TOW_STARTS.map(({ x, y, warp }) => (
          <g
            key={`${x} ${y}`}
            transform={`translate(${x * TOW} ${y * TOW}) ${warp ? 'matrix(0 1 1 0 0 0)' : ''}`}
          >
            <rect width={2 * TOW} height={TOW} rx="2" fill={`url(#${id}tow)`} opacity={warp ? 0.45 : 1} />
            <path
              d={repeat(4, (fibre) => `M0 ${2 + fibre * 2.3}h${2 * TOW}`)}
              stroke="#000"
              strokeWidth=".4"
              opacity=".4"
            />
          </g>
        ))}
      </pattern>
      <rect {...SAMPLE} fill={darker(colour, 70)} />
      <rect {...SAMPLE} fill={`url(#${id})`} />
    </>
  );
};

export const WoundGlass: Surface = ({ colour }) => (
  <>
    <Relief colour={lighter(colour, 6)} frequency=".01 .9" depth={0.8} />
    {[-1, 1].map((lean) => (
      <path
        key={lean}
        d={repeat(
          48,
          (thread) =>
            `M${Math.floor(thread / 4) * 28 + (thread % 4) * 2.2 - 90} 0q${lean * 22} 42 ${lean * 70} 84`,
        )}
        stroke={lighter(colour, 60)}
        strokeWidth=".7"
        opacity={0.45 + 0.15 * lean}
      />
    ))}
  </>
);

const lathe = new Random(7);
const LATHE_MARKS = Array.from({ length: 110 }, () => lathe.between(0, 0.4));

export const SpunMetal: Surface = ({ colour }) => {
  const id = useId();
  return (
    <>
      <linearGradient id={id} x2="1" y2=".7">
        <stop stopColor={darker(colour, 65)} />
        <stop offset=".3" stopColor={lighter(colour, 60)} />
        <stop offset=".5" stopColor={darker(colour, 40)} />
        <stop offset=".68" stopColor={colour} />
        <stop offset="1" stopColor={darker(colour, 65)} />
      </linearGradient>
      <rect {...SAMPLE} fill={`url(#${id})`} />
      <g transform="translate(100 50)">
        {LATHE_MARKS.map((opacity, mark) => (
          <circle
            key={mark}
            r={22 + mark * 0.8}
            stroke={mark % 2 ? '#fff' : '#000'}
            strokeWidth=".5"
            opacity={opacity}
          />
        ))}
        <circle r="19" fill="#060b0e" stroke="#1b262c" strokeWidth="8" />
        <path d="M-18-6A19 19 0 0 1 0-19" stroke="var(--pearl)" strokeWidth="1.5" strokeLinecap="round" />
      </g>
    </>
  );
};
