import type { Mass } from './types';

/** Cliffs that climb in terraces. `to` may pass 180, to run behind the viewer. */
export const wall = (from: number, to: number, height: number, flank = 20): Mass => ({
  from,
  to,
  height,
  flank,
  profile: 'stepped',
});

const centred =
  (profile: Mass['profile']) =>
  (bearing: number, width: number, height: number): Mass => ({
    from: bearing - width / 2,
    to: bearing + width / 2,
    height,
    flank: width / 2,
    profile,
  });

/** A mountain with hollow flanks. */
export const peak = centred('peak');

/** A sheer tower of rock. */
export const stack = centred('stack');

/** An unbroken rim, all the way round. */
export const rim = (height: number): Mass => wall(-90, 630, height);
