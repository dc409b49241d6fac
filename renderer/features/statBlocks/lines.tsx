import { type ReactNode, use } from 'react';
import {
  type Caption,
  type Cell,
  isRowName,
  type Paragraph,
  type RowName,
  type Stat,
} from '#shared/rules/statBlock.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import { EntryLink } from '#renderer/ui/EntryLink.tsx';
import { FigureValue } from '#renderer/ui/Figure.tsx';
import { InPlace } from '#renderer/ui/InPlace.tsx';
import { SheetField } from '#renderer/ui/sheet/SheetField.tsx';
import { partOf, type SheetEditor } from '#renderer/ui/sheet/useSheet.ts';
import { RollButton } from '#renderer/features/deeds/index.ts';
import { OtherButton } from './otherButton.ts';

/** The entry that a block rolls for, and the sheet that it changes. */
export interface Live {
  id: number;
  sheet?: SheetEditor<unknown>;
}

const isChance = (cell: Cell | undefined): boolean =>
  typeof cell === 'object' && cell.probability !== undefined;

function show(cell: Cell | undefined): ReactNode {
  if (typeof cell === 'object') return <FigureValue figure={cell} />;
  return typeof cell === 'number' ? formatNumber(cell) : cell;
}

function ValueField({
  sheet,
  path,
  label,
}: {
  sheet: SheetEditor<unknown>;
  path: string[];
  label: string;
}): ReactNode {
  const name = path.at(-1) ?? '';
  return <SheetField sheet={partOf(sheet, ...path.slice(0, -1))} name={name} label={label} />;
}

function Value({
  stat: { label, value, path = [] },
  live,
}: {
  stat: Stat;
  live?: Live;
}): ReactNode {
  if (!live?.sheet || path.length === 0) return show(value);
  return (
    <InPlace label={label} shown={show(value)} bindings={[live.sheet.bind(...path)]}>
      <ValueField sheet={live.sheet} path={path} label={label} />
    </InPlace>
  );
}

/** Its number is edited, so its name is what rolls it. */
export function Score({ stat, live }: { stat: Stat; live?: Live }): ReactNode {
  const { label, short, roll } = stat;
  return (
    <div className="score" title={roll ? undefined : short}>
      <span className="name">
        {live && roll ? (
          <RollButton name={label} roll={roll} actorId={live.id}>
            {label}
          </RollButton>
        ) : (
          label
        )}
      </span>
      <Value stat={stat} live={live} />
    </div>
  );
}

export function StatLine({ stat, live }: { stat: Stat; live?: Live }): ReactNode {
  const { label, short, note, value, roll } = stat;
  return (
    <div className="line">
      <span className="name" title={note}>
        {label} {short && <small>{short}</small>}
      </span>
      {live && roll ? (
        <RollButton name={label} roll={roll} known={value} actorId={live.id} />
      ) : (
        <div className="value">
          <Value stat={stat} live={live} />
        </div>
      )}
    </div>
  );
}

interface RowProps {
  columns: (string | Caption)[];
  row: (Cell | RowName)[];
  live?: Live;
}

/** A row of a table as a name, its small print, and its chance. */
export function RowLine({ columns, row: [first, ...others], live }: RowProps): ReactNode {
  const cells = others.map((cell) => (isRowName(cell) ? cell.name : cell));
  const lead = isRowName(first) ? first : undefined;
  const details = cells.flatMap((cell, index) => {
    const column = columns[index + 1] ?? '';
    return cell === '' || isChance(cell)
      ? []
      : { cell, ...(typeof column === 'string' ? { label: column } : column) };
  });
  const name = isRowName(first) ? first.name : show(first);
  const other = lead?.roll && use(OtherButton)(lead.name, lead.roll);
  return (
    <div className="line">
      <span className="name">
        {lead?.entryId ? <EntryLink entry={{ id: lead.entryId, name: lead.name }} /> : name}{' '}
        {details.map(({ cell, label, short }) => (
          <small key={label} className="detail" data-terms={short ?? ''}>
            {label} <span>{show(cell)}</span>{' '}
          </small>
        ))}
      </span>
      {other ??
        (live && lead?.roll ? (
          <RollButton
            name={lead.name}
            roll={lead.roll}
            known={cells.find(isChance)}
            actorId={live.id}
          />
        ) : (
          <span className="value">{show(cells.find(isChance))}</span>
        ))}
    </div>
  );
}

export function ParagraphLine({
  paragraph: { name, text, roll },
  live,
}: {
  paragraph: Paragraph;
  live?: Live;
}): ReactNode {
  return (
    <div className="line">
      <p className="name">
        <b>{name}.</b> {text}
      </p>
      {roll &&
        (use(OtherButton)(name, roll) ??
          (live && <RollButton name={name} roll={roll} actorId={live.id} />))}
    </div>
  );
}
