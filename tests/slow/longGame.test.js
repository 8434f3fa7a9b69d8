import { expect, test } from 'vitest';
import { LOW_SANITY } from '@/game/night/outing';
import { importBundled } from '../../scripts/balance/bundle.js';
import { longGameFaults } from '../../scripts/balance/bounds';
import FINISHED from '../fixtures/saves/finished-0.1.0.json';

const { playLongGame } = await importBundled(new URL('../../scripts/balance/longGame.ts', import.meta.url));

const SETUPS = [1, 2, 3, 4, 5, 6].map((seed) => ({ seed, keepsSane: seed % 2 === 0 }));

test.each(SETUPS)(
  'from the finished save of 0.1.0, the bot earns every mark (seed $seed, keeping sane: $keepsSane)',
  (setup) => {
    const played = playLongGame(FINISHED.state, setup);
    expect(longGameFaults(played)).toEqual([]);
    expect(played.leastSanity >= LOW_SANITY).toBe(setup.keepsSane);
  },
);
