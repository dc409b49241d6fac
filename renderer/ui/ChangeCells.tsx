import type { ReactNode } from 'react';
import type { Figure } from '#shared/rules/figure.ts';
import { formatSigned } from '#shared/text/numbers.ts';
import { FigureValue } from './Figure.tsx';

/** Three cells of a table's row: a figure as it is, as it would be, and the difference. */
export function ChangeCells({ before, after }: { before: Figure; after: Figure }): ReactNode {
  return (
    <>
      <td className="numeric">
        <FigureValue figure={before} />
      </td>
      <td className="numeric">
        <FigureValue figure={after} />
      </td>
      <td className="numeric">
        <b>{formatSigned(after.value - before.value)}</b>
      </td>
    </>
  );
}
