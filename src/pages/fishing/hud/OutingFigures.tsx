import type { ReactElement } from 'react';
import type { Outing } from '@/game/night/outing';
import { formatCount } from '@/ui/format';
import { Figures } from './Figures';

export function OutingFigures({ outing }: { outing: Outing }): ReactElement {
  return (
    <Figures
      figures={[
        { name: 'Score', measure: [formatCount(outing.score)], tone: 'gold' },
        { name: 'Normal', measure: [outing.normalCount] },
        { name: 'Cursed', measure: [outing.cursedCount], tone: 'rose' },
        { name: 'Sanity', measure: [Math.round(outing.sanity), '%'] },
      ]}
    />
  );
}
