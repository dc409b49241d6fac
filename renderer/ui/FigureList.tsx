import type { ReactNode } from 'react';
import type { Figure } from '#shared/rules/figure.ts';
import { FigureValue } from './Figure.tsx';

export function FigureList({ figures }: { figures: Figure[] }): ReactNode {
  if (figures.length === 0) return null;
  return (
    <span style={{ display: 'inline-flex', flexWrap: 'wrap', gap: '0 12px' }}>
      {figures.map((figure, index) => (
        <span key={`${index} ${figure.label}`}>
          <span className="muted">{figure.label}</span> <FigureValue figure={figure} />
        </span>
      ))}
    </span>
  );
}
