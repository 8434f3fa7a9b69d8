import {
  type CSSProperties,
  type KeyboardEvent,
  type PointerEvent,
  type ReactElement,
  useMemo,
  useRef,
  useState,
} from 'react';
import type { BladePalette } from '@/catalogue/colours';
import { TIERS } from '@/catalogue/tiers';
import { deepestOpenTier } from '@/game/rods/tackle';
import { useProgress } from '@/save/progress';
import { Blade } from './Blade';
import { layoutFor, type Variant } from './layouts';
import { School } from './School';
import styles from './TierSpiral.module.css';
import { useBox } from '../useBox';
import { useOpening } from './useOpening';
import { useSilhouettes } from './useSilhouettes';

interface Props {
  variant: Variant;
  label: string;
  selected: number | null;
  onSelect: (tier: number) => void;
  /** The tier under the pointer or the focus, and the selected one again when they leave. */
  onPreview?: (tier: number) => void;
  /** Marks the tiers that her rods do not open. They can still be selected. */
  showLocks?: boolean;
  className?: string;
}

const ARROW_STEPS: Record<string, number> = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

/** Eight concentric arcs, one for each water. The open one shows its species, and so does the one under the pointer. */
export function TierSpiral(props: Props): ReactElement {
  const { variant, label, selected, onSelect, onPreview, showLocks = false, className = '' } = props;
  const host = useRef<HTMLDivElement>(null);
  const box = useBox(host);
  const layout = useMemo(() => box && layoutFor(variant, box), [variant, box]);
  const silhouettes = useSilhouettes(host);
  const deepest = useProgress(({ progress }) => deepestOpenTier(progress.rods));
  const [focused, setFocused] = useState<number | null>(null);
  const [hovered, setHovered] = useState<number | null>(null);
  const open = focused ?? selected;
  useOpening(host, layout, open, hovered);

  function preview(tier: number | null): void {
    const shown = tier ?? selected;
    if (shown !== null) onPreview?.(shown);
  }

  function hover({ pointerType }: PointerEvent, tier: number | null): void {
    if (pointerType === 'touch') return;
    setHovered(tier);
    preview(tier ?? focused);
  }

  function focus(tier: number | null): void {
    setFocused(tier);
    preview(tier);
  }

  function select(tier: number): void {
    host.current?.querySelectorAll('button')[tier - 1].focus({ preventScroll: true });
    focus(tier);
    onSelect(tier);
  }

  function step(event: KeyboardEvent, from: number): void {
    if (!(event.key in ARROW_STEPS) || event.altKey || event.metaKey) return;
    event.preventDefault();
    select(((from - 1 + ARROW_STEPS[event.key] + TIERS.length) % TIERS.length) + 1);
    document.activeElement?.scrollIntoView({ block: 'nearest' });
  }

  const isLocked = (tier: number): boolean => showLocks && tier > deepest;

  function paletteOf(tier: number): BladePalette {
    if (isLocked(tier) || silhouettes.kind === 'failed') return 'slate';
    if (variant === 'full') return 'daylight';
    return tier === open ? 'lit' : 'dusk';
  }

  return (
    <div
      ref={host}
      role="radiogroup"
      aria-label={label}
      className={`${styles.spiral} ${className}`}
      data-shape={layout?.stackHeight ? 'stack' : variant}
      style={{ height: layout?.stackHeight, '--type-scale': layout?.typeScale } as CSSProperties}
      onPointerLeave={(event) => hover(event, null)}
    >
      {TIERS.map((tier) => (
        <Blade
          key={tier.number}
          tier={tier}
          palette={paletteOf(tier.number)}
          checked={tier.number === selected}
          open={tier.number === open}
          lifted={tier.number === hovered && tier.number !== open}
          locked={isLocked(tier.number)}
          stacked={layout?.stackHeight !== undefined}
          tabIndex={tier.number === (selected ?? 1) ? 0 : -1}
          onClick={() => select(tier.number)}
          onKeyDown={(event) => step(event, tier.number)}
          onPointerEnter={(event) => hover(event, tier.number)}
          // A press must not open a blade, or its release might fall on another.
          onFocus={({ target }) => target.matches(':focus-visible') && focus(tier.number)}
          onBlur={() => focus(null)}
        >
          <School
            tier={tier.number}
            open={tier.number === open || tier.number === hovered}
            silhouetteOf={silhouettes.kind === 'ready' ? silhouettes.silhouetteOf : undefined}
          />
        </Blade>
      ))}
    </div>
  );
}
