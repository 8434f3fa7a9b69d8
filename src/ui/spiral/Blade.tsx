import { type ComponentProps, type ReactElement, useId } from 'react';
import { type BladePalette, WATER_COLOURS } from '@/catalogue/colours';
import { SPECIES_PER_TIER, TIERS, type Tier, waterIdOf } from '@/catalogue/tiers';
import { caughtInTier } from '@/save/collection';
import { useProgress } from '@/save/progress';
import { formatDepths, formatIn } from '@/ui/format';
import styles from './TierSpiral.module.css';

const PALE_DAYLIGHT_TIERS = 4;
/** Toward its ends a blade takes the colour of the water this many tiers down. */
const SINKS_BY = 3;
const DEEP = '#0e2027';

interface Props extends ComponentProps<'button'> {
  tier: Tier;
  palette: BladePalette;
  checked: boolean;
  open: boolean;
  lifted: boolean;
  locked: boolean;
  stacked: boolean;
}

/** The innermost arc is too short for both of its depths. */
const shortDepths = ({ number, depthM }: Tier): string =>
  number === TIERS.length ? `${formatIn(depthM[0], 'm').join(' ')} +` : formatDepths(depthM);

/** One arc. The button's box is the numeral; the drawing overflows it and takes the pointer too. */
export function Blade({
  tier,
  palette,
  checked,
  open,
  lifted,
  locked,
  stacked,
  children,
  ...button
}: Props): ReactElement {
  const id = useId();
  const caught = useProgress(({ progress }) => caughtInTier(progress, tier.number));
  const deeper = waterIdOf(Math.min(tier.number + SINKS_BY, TIERS.length));
  const pale = palette === 'lit' || (palette === 'daylight' && tier.number <= PALE_DAYLIGHT_TIERS);
  const standing = locked ? 'locked' : `${caught} of ${SPECIES_PER_TIER} caught`;

  return (
    <button
      {...button}
      type="button"
      role="radio"
      aria-checked={checked}
      aria-label={`Tier ${tier.number}, ${tier.name}, ${formatDepths(tier.depthM)}, ${standing}`}
      className={styles.blade}
      data-ink={pale ? 'dark' : palette === 'slate' ? 'slate' : 'pearl'}
      data-open={open}
      data-lifted={lifted}
      data-locked={locked}
      data-complete={!locked && caught === SPECIES_PER_TIER}
    >
      <svg className={styles.drawing} aria-hidden="true">
        <linearGradient id={`${id}tone`} data-part="tone" gradientUnits="userSpaceOnUse" x1="0" x2="0">
          <stop offset="0.3" stopColor={WATER_COLOURS[tier.id].blade[palette]} />
          <stop offset="0.68" stopColor={WATER_COLOURS[deeper].blade[palette]} />
          <stop offset="1" stopColor={DEEP} />
        </linearGradient>
        <path data-part="skin" className={styles.skin} fill={`url(#${id}tone)`} />
        <path data-part="window" className={styles.window} />
        <path data-part="edge" className={styles.edge} />
        <path data-part="nameLine" id={`${id}name`} />
        <path data-part="factsLine" id={`${id}facts`} />
        {children}
        <text className={styles.name} textAnchor={stacked ? 'start' : 'end'}>
          <textPath href={`#${id}name`} startOffset={stacked ? 0 : '100%'}>
            {tier.name}
          </textPath>
        </text>
        <text className={styles.facts}>
          <textPath href={`#${id}facts`}>
            {shortDepths(tier)}
            <tspan dx="12">{locked ? 'Locked' : `${caught}/${SPECIES_PER_TIER}`}</tspan>
          </textPath>
        </text>
      </svg>
      {locked && (
        <svg className={styles.padlock} viewBox="0 0 44 44" aria-hidden="true">
          <path d="M16 14v-3a6 6 0 0 1 12 0v3" />
          <rect x="11" y="14" width="22" height="22" rx="6" />
        </svg>
      )}
      <b>{tier.number}</b>
    </button>
  );
}
