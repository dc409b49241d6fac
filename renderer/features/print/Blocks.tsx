import { Fragment, type ReactNode } from 'react';
import type { Cell, PrintBlock } from '#shared/rules/print.ts';
import { blockHtml, cellText } from '#shared/features/print/html.ts';
import { FigureValue } from '#renderer/ui/Figure.tsx';

const show = (cell: Cell | undefined, live: boolean): ReactNode =>
  live && typeof cell === 'object' ? <FigureValue figure={cell} /> : cellText(cell);

/** A row as a labelled value: "Sword (Skill 60, Damage 2d6)". */
function inline(columns: string[], [first, ...rest]: Cell[], live: boolean): ReactNode {
  const filled = rest.flatMap((cell, index) =>
    cell === '' ? [] : { cell, column: columns[index + 1] },
  );
  return (
    <>
      {show(first, live)}
      {filled.map(({ cell, column }, index) => (
        <Fragment key={index}>
          {index === 0 ? ' (' : ', '}
          <span className="label">{column}</span> {show(cell, live)}
          {index === filled.length - 1 && ')'}
        </Fragment>
      ))}
    </>
  );
}

function items(block: PrintBlock, live: boolean): ReactNode[] {
  if ('text' in block) return [block.text];
  if ('rows' in block) return block.rows.map((row) => inline(block.columns, row, live));
  return block.values
    .filter(({ value }) => value !== undefined)
    .map(({ label, words, value, note }, index) => (
      <span key={index} className="pair">
        <span className="label" title={words ?? note}>
          {label}
        </span>{' '}
        {show(value, live)}
      </span>
    ));
}

/** One running paragraph. With `live`, its figures open their breakdowns. */
export function RunningBlock({
  block,
  live = false,
}: {
  block: PrintBlock;
  live?: boolean;
}): ReactNode {
  return (
    <div className="run-in">
      <b>{block.title}</b>{' '}
      {items(block, live).map((item, index) => (
        <Fragment key={index}>
          {index > 0 && ' · '}
          {item}
        </Fragment>
      ))}
    </div>
  );
}

/** Laid out as on the site, with room to write in what is not filled in. */
export function FullBlocks({ blocks }: { blocks: PrintBlock[] }): ReactNode {
  const html = blocks.map((block) => blockHtml(block, { blanks: true })).join('');
  return <div className="read-sheet" dangerouslySetInnerHTML={{ __html: html }} />;
}
