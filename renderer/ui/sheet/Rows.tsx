import { Button } from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import { upperFirst } from 'es-toolkit';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { inOrder, nextOrder } from '#shared/rules/rows.ts';
import { IconButton } from '../IconButton.tsx';
import { Card } from '../layout.tsx';
import { partOf, type SheetEditor } from './useSheet.ts';
import { bare, schemaAt } from './schemas.ts';
import { type FieldLook, SheetField } from './SheetField.tsx';
import { buttons, Table } from './Table.tsx';

type List<Row> = SheetEditor<Record<string, Row>>;

/** A value of the row to edit, or a cell that is worked out. A column of buttons is `unheaded`. */
export type RowColumn<Row> = FieldLook &
  (
    | { key: keyof Row & string }
    | { cell(row: Row, id: string): ReactNode; numeric?: boolean; unheaded?: boolean }
  );

export function addRow(list: List<{ order: number }>, row: object): Promise<unknown> {
  return list.set([crypto.randomUUID().slice(0, 8)], { ...row, order: nextOrder(list.data) });
}

interface Props<Row> {
  title: string;
  /** As in "Add a spell". */
  noun: string;
  /** From `partOf`, for a list that `rowsOf` declares. */
  list: List<Row>;
  columns: RowColumn<Row>[];
  /** What a new row starts as. Left out, the list has no button that adds one. */
  blank?: Partial<Row>;
  /** Says what to do first. */
  empty: string;
  tools?: ReactNode;
  /** Stands under the table. */
  children?: ReactNode;
}

/** A card with a list of a sheet. A control is named like "MR of spell 2". */
export function Rows<Row extends { order: number }>(props: Props<Row>): ReactNode {
  const { title, noun, list, columns, blank, empty, tools, children } = props;
  const rows = inOrder(list.data);
  const alignments = columns.map((column) => {
    const numeric =
      'key' in column
        ? bare(schemaAt(list.schema, ['', column.key])) instanceof z.ZodNumber
        : column.numeric;
    return numeric ? 'numeric' : undefined;
  });
  const headings = columns.map((column, index) =>
    'unheaded' in column
      ? buttons(1)
      : { ...column, numeric: !!alignments[index], width: alignments[index] && 1 },
  );
  const add = blank && (
    <Button variant="default" onClick={() => void addRow(list, blank)}>
      Add {/^[aeiou]/i.test(noun) ? 'an' : 'a'} {noun}
    </Button>
  );
  return (
    <Card
      title={title}
      tools={
        <>
          {tools}
          {add}
        </>
      }
    >
      {rows.length === 0 ? (
        <p className="muted">{empty}</p>
      ) : (
        <Table label={title} className="sheet-rows" headings={[...headings, buttons(26)]}>
          {rows.map(([id, row], position) => {
            const which = `${noun} ${position + 1}`;
            return (
              <tr key={id}>
                {columns.map((column, index) => (
                  <td key={column.label} className={alignments[index]}>
                    {'key' in column ? (
                      <SheetField
                        options={column.options}
                        placeholder={column.placeholder}
                        sheet={partOf(list, id)}
                        name={column.key}
                        label={`${upperFirst(column.label)} of ${which}`}
                      />
                    ) : (
                      column.cell(row, id)
                    )}
                  </td>
                ))}
                <td>
                  <IconButton
                    label={`Remove ${which}`}
                    icon={IconX}
                    onClick={() => list.set([id], undefined)}
                  />
                </td>
              </tr>
            );
          })}
        </Table>
      )}
      {children}
    </Card>
  );
}
