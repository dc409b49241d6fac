import type { ReactNode } from 'react';
import type { Figure } from '#shared/rules/figure.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import { wholeNumber } from '#shared/values.ts';
import { type Binding, viewAs } from '#renderer/core/bindings.ts';
import { numberCodec } from '../codecs.ts';
import { NumberField } from '../fields.tsx';
import { FigureValue } from '../Figure.tsx';
import { Tile } from '../layout.tsx';

type AnyFigure = Figure<unknown>;

/** A number opens its breakdown; any other result has its reason under it. */
export function FigureTile({ figure }: { figure: AnyFigure }): ReactNode {
  const { label, value, formula } = figure;
  if (typeof value === 'number') {
    return (
      <Tile label={label}>
        <FigureValue figure={figure as Figure} />
      </Tile>
    );
  }
  if (typeof value === 'object') {
    // A list or a record carries its parts as terms.
    return (
      <Tile label={label} note={formula}>
        {figure.terms.map((term, index) => (
          <span key={index} className="row" style={{ fontSize: 13 }}>
            <span className="grow" style={{ fontWeight: 400 }}>
              {term.label}
            </span>
            {formatNumber(term.value)}
          </span>
        ))}
      </Tile>
    );
  }
  return (
    <Tile label={label} note={formula}>
      {typeof value === 'string' ? value : value ? 'Yes' : 'No'}
    </Tile>
  );
}

export function FigureTiles({
  figures,
  children,
}: {
  figures: (AnyFigure | undefined | false)[];
  /** Tiles that come first. */
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="tiles" style={{ gridTemplateColumns: 'repeat(auto-fit, minmax(124px, 1fr))' }}>
      {children}
      {figures.map((figure) => figure && <FigureTile key={figure.label} figure={figure} />)}
    </div>
  );
}

interface PoolProps {
  label: string;
  /** The sheet keeps what is spent, so a pool that grows stays full. */
  spent: Binding<number>;
  most: Figure;
  /** How far the pool can be overdrawn. */
  least?: number;
  /** For a pool that can be filled past its size. */
  greatest?: number;
}

/** A tile with what is left of a pool, to type over, and its size. */
export function Pool({
  label,
  spent,
  most,
  least = 0,
  greatest = most.value,
}: PoolProps): ReactNode {
  const other = (amount: number): number => most.value - amount;
  return (
    <Tile label={label}>
      <span className="row" style={{ gap: 4 }}>
        <NumberField
          label={`${label} left`}
          binding={viewAs(spent, 'left', other, other)}
          codec={numberCodec(wholeNumber(label, least, greatest))}
          style={{ width: 52, minHeight: 24, padding: '0 5px', fontSize: 15, fontWeight: 400 }}
        />
        / <FigureValue figure={most} />
      </span>
    </Tile>
  );
}
