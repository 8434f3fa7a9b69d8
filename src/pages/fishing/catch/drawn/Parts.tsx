import type { ReactElement } from 'react';
import type { Part } from '@/chart/pen';

export function Parts({ parts, transform }: { parts: readonly Part[]; transform?: string }): ReactElement {
  return (
    <g transform={transform}>
      {parts.map(({ path, fill = 'none', stroke, width }, index) => (
        <path key={index} d={path} fill={fill} stroke={stroke} strokeWidth={width} />
      ))}
    </g>
  );
}
