import { useId, type ReactElement } from 'react';
import { type TankPalette, WATER_COLOURS } from '@/catalogue/colours';
import { waterIdOf } from '@/catalogue/tiers';
import type { Gallery } from '@/play/stores/gallery';
import { darker, mix } from '@/ui/shades';
import styles from './DrawnTank.module.css';
import { PANE } from './outlines';
import { CRAG_RINGS, CRAGS, DUNES, SHAFTS, weedBed } from './scenery';

const GRAND_GALLERY: TankPalette = { light: '#8ce4f0', water: '#08588c', deep: '#03203e', weed: '#44885c' };

const WEEDS = {
  far: weedBed({ seed: 3, footing: 80, tallest: 72 }),
  near: weedBed({ seed: 8, footing: 93, tallest: 50 }),
};

/** With the lamps out, each colour is most of the way to the deepest. */
function dimmed({ light, water, deep, weed }: TankPalette): TankPalette {
  const night = darker(deep, 45);
  return {
    light: mix(light, night, 72),
    water: mix(water, night, 62),
    deep: night,
    weed: mix(weed, night, 70),
  };
}

export function DrawnWater({ gallery, isDark }: { gallery: Gallery; isDark: boolean }): ReactElement {
  const lit = gallery === 'all' ? GRAND_GALLERY : WATER_COLOURS[waterIdOf(gallery)].tank;
  const { light, water, deep, weed } = isDark ? dimmed(lit) : lit;
  const id = useId();
  const terraces = (
    paths: readonly string[],
    fillAt: (index: number) => string,
    lineOpacity: number,
  ): ReactElement => (
    <g stroke={light} strokeOpacity={lineOpacity}>
      {paths.map((path, index) => (
        <path key={index} d={path} style={{ fill: fillAt(index) }} />
      ))}
    </g>
  );

  return (
    <svg
      className={styles.water}
      viewBox={`0 0 ${PANE.width} ${PANE.height}`}
      preserveAspectRatio="xMaxYMax slice"
      strokeWidth="0.2"
      strokeLinejoin="round"
      aria-hidden="true"
    >
      <radialGradient id={`${id}water`} gradientUnits="userSpaceOnUse" cx="120" cy="-6" r="125">
        <stop stopColor={light} />
        <stop offset="0.42" stopColor={water} />
        <stop offset="1" stopColor={deep} />
      </radialGradient>
      <linearGradient id={`${id}shaft`} x2="0" y2="1">
        <stop stopColor={light} stopOpacity="0.5" />
        <stop offset="0.9" stopColor={light} stopOpacity="0" />
      </linearGradient>
      <linearGradient id={`${id}weed`} x2="0" y2="1">
        <stop offset="0.15" stopColor={weed} />
        <stop offset="1" stopColor={deep} />
      </linearGradient>
      <filter id={`${id}haze`}>
        <feGaussianBlur stdDeviation="1.8" />
      </filter>
      <rect width="200" height="110" fill={`url(#${id}water)`} />
      <g fill={`url(#${id}shaft)`} filter={`url(#${id}haze)`}>
        {!isDark && SHAFTS.map((path) => <path key={path} d={path} />)}
      </g>
      <path d={WEEDS.far} fill={`url(#${id}weed)`} opacity="0.45" />
      {terraces(DUNES, (dune) => mix(deep, water, 45 + dune * 5), 0.16)}
      {terraces(CRAGS.far, (ring) => mix(deep, water, 8 + (ring % CRAG_RINGS) * 7), 0.09)}
      <path d={WEEDS.near} fill={`url(#${id}weed)`} />
      {terraces(CRAGS.near, (ring) => mix(deep, light, (ring % CRAG_RINGS) * 4), 0.18)}
    </svg>
  );
}
