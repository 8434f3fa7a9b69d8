import { openGame, withGame } from '@/app/game';

export const { session } = await openGame();

export const { default: FishingPage } = await withGame(import('@/pages/fishing/FishingPage'));
