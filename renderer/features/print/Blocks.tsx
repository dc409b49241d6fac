import { Fragment, type ReactNode } from 'react';
import { type Cell, cellText, type PrintBlock } from '#shared/rules/print.ts';
import { blockHtml } from '#shared/features/print/html.ts';

/** A row as a labelled value: "Sword (Skill 60, Damage 2d6)". */
function inline(columns: string[], [first, ...rest]: Cell[]): ReactNode {
  const filled = rest.flatMap((cell, index) =>
    cell === '' ? [] : { cell, column: columns[index + 1] },
  );
  return (
    <>
      {cellText(first)}
      {filled.map(({ cell, column }, index) => (
        <Fragment key={index}>
          {index === 0 ? ' (' : ', '}
          <span className="label">{column}</span> {cellText(cell)}
          {index === filled.length - 1 && ')'}
        </Fragment>
      ))}
    </>
  );
}

function items(block: PrintBlock): ReactNode[] {
  if ('text' in block) return [block.text];
  if ('rows' in block) return block.rows.map((row) => inline(block.columns, row));
  return block.values
    .filter(({ value }) => value !== undefined)
    .map(({ label, words, value, note }, index) => (
      <span key={index} className="pair">
        <span className="label" title={words ?? note}>
          {label}
        </span>{' '}
        {cellText(value)}
      </span>
    ));
}

/** One running paragraph. */
export function RunningBlock({ block }: { block: PrintBlock }): ReactNode {
  return (
    <div className="run-in">
      {'heading' in block && block.heading && <div className="label">{block.heading}</div>}
      <b>{block.title}</b>{' '}
      {items(block).map((item, index) => (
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
