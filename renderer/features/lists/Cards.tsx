import { partition } from 'es-toolkit';
import { type CSSProperties, memo, type ReactNode, type Ref } from 'react';
import { entryHandle } from '#renderer/ui/entryDrag.ts';
import { Face } from '#renderer/ui/Face.tsx';
import { cellContent, headingOf, isNumeric, useWorld } from './Cell.tsx';
import { type BodyProps, nameOf, propsOfRows, type RowProps, tickOf } from './rowParts.tsx';

/** With the gap around it. */
export const CARD = { height: 124, minWidth: 290 };
/** Of words, and again of numbers. */
const MAX_VALUES = 3;

const EntryCard = memo(function EntryCard(
  props: RowProps & { across: number; total?: number },
): ReactNode {
  const { index, start, row, names, columns, world, ticked, tabIndex, across, total } = props;
  const filled = columns.filter(({ key }) => [row.cells[key] ?? []].flat().length > 0);
  const [numbers, words] = partition(filled, isNumeric);
  return (
    <li
      aria-posinset={index + 1}
      aria-setsize={total}
      data-index={index}
      className={ticked ? 'ticked' : undefined}
      style={{ '--column': index % across, top: start } as CSSProperties}
      {...entryHandle(row.id)}
    >
      {tickOf(props)}
      <Face entry={row} size={64} />
      <div className="grow">
        <div className="name clipped">{nameOf(props)}</div>
        {words.slice(0, MAX_VALUES).map((column) => (
          <div key={column.key} className="clipped small">
            <span className="muted">{headingOf(column)}</span>{' '}
            {cellContent({ row, column, names, world, tabIndex })}
          </div>
        ))}
        <div className="row small">
          {numbers.slice(0, MAX_VALUES).map((column) => (
            <span key={column.key} className="numeric">
              <span className="muted">{headingOf(column)}</span>{' '}
              {cellContent({ row, column, names, world, tabIndex })}
            </span>
          ))}
        </div>
      </div>
    </li>
  );
});

export function Cards({
  ref,
  ...props
}: BodyProps & { across: number; ref: Ref<HTMLUListElement> }): ReactNode {
  const { label, rows, across } = props;
  const world = useWorld();
  const style = { height: rows.height, '--across': across, '--height': `${CARD.height}px` };
  return (
    <ul ref={ref} className="bare" aria-label={label} style={style}>
      {propsOfRows(props, world).map((card) => (
        <EntryCard key={card.index} {...card} across={across} total={rows.total} />
      ))}
    </ul>
  );
}
