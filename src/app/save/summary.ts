import { caughtOverall } from '@/save/collection';
import type { Progress } from '@/save/schema';
import { formatCount, formatPoints } from '@/ui/format';

export const summaryOf = (progress: Progress): string =>
  `${caughtOverall(progress)} species, ${formatCount(progress.tank.length)} fish and ${formatPoints(progress.points)}`;
