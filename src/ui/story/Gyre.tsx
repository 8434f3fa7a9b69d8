import { useRef, type ReactElement } from 'react';
import { LEVIATHAN_ID, SPECIES } from '@/catalogue/species';
import { useSilhouettes } from '../spiral/useSilhouettes';

/** In the drawing's units: the spiral's rim, the gap between its turns, and the way from one fish to the next. */
const SPIRAL = { rim: 236, pitch: 31, spacing: 39.5 };
const FISH = { width: 35, height: 24 };
const LEVIATHAN = { width: 118, height: 70 };
const GATHERING_SECONDS = 5;

/** Each place takes the same area of the spiral, which winds inward from the top. */
function placeOf(index: number): string {
  const { rim, pitch, spacing } = SPIRAL;
  const radius = Math.sqrt(rim ** 2 - (index * spacing * pitch) / Math.PI);
  return `rotate(${(-360 * (rim - radius)) / pitch}) translate(0 ${-radius})`;
}

/** Every species in one shoal, circling down from the shallows to the Leviathan. */
export function Gyre({ className }: { className: string }): ReactElement {
  const host = useRef<HTMLDivElement>(null);
  const silhouettes = useSilhouettes(host);
  return (
    <div ref={host} className={className}>
      <svg viewBox="-252 -252 504 504" role="img" aria-label="Every species, in one golden spiral">
        {silhouettes.kind === 'ready' &&
          SPECIES.map(({ id }, index) => {
            const { path, width, height } = silhouettes.silhouetteOf(id);
            const [room, place] = id === LEVIATHAN_ID ? [LEVIATHAN, ''] : [FISH, placeOf(index)];
            const scale = Math.min(room.width / width, room.height / height);
            return (
              <path
                key={id}
                d={path}
                transform={`${place} scale(${scale}) translate(${-width / 2} ${-height / 2})`}
                style={{ animationDelay: `${(index / SPECIES.length) * GATHERING_SECONDS}s` }}
              />
            );
          })}
      </svg>
    </div>
  );
}
