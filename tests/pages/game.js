import { openGame, withGame } from '@/app/game';

export const { session, controls } = await openGame();

export const { default: FishingPage } = await withGame(import('@/pages/fishing/FishingPage'));
