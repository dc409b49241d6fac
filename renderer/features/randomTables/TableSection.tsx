import { Button, SegmentedControl } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { EntryHead } from '#shared/model/entry.ts';
import { parseDice } from '#shared/rules/dice/expression.ts';
import { distributionOf } from '#shared/rules/dice/distribution.ts';
import { bindRow } from '#renderer/core/bindings.ts';
import { useRead } from '#renderer/core/reads.ts';
import type { Codec } from '#renderer/core/useDraft.ts';
import { act } from '#renderer/core/writes.ts';
import { Field } from '#renderer/ui/fields.tsx';
import { Card, ErrorText, Warnings } from '#renderer/ui/layout.tsx';
import { PasteDialog } from './PasteDialog.tsx';
import { Roller } from './Roller.tsx';
import './randomTables.css';
import { Rows } from './Rows.tsx';

const formulaCodec: Codec<string, string> = {
  format: (formula) => formula,
  parse(typed) {
    distributionOf(parseDice(typed));
    return typed.trim();
  },
  deferred: true,
};

export function TableSection({ entry: { id } }: { entry: EntryHead }): ReactNode {
  const { data: table, error } = useRead('rolls.get', { id });
  const [pasting, setPasting] = useState(false);
  if (!table) return <ErrorText>{error?.message}</ErrorText>;
  const isEmpty = table.rows.length === 0;
  const tools = (
    <>
      {table.formula !== null && (
        <Field
          label="Dice"
          title="The dice that this table is rolled on"
          className="table-dice"
          binding={bindRow<string>('rolls.update', table, 'formula')}
          codec={formulaCodec}
        />
      )}
      <SegmentedControl<'ranges' | 'weights'>
        aria-label="Roll by"
        data={[
          { value: 'ranges', label: 'Ranges' },
          { value: 'weights', label: 'Weights' },
        ]}
        value={table.formula === null ? 'weights' : 'ranges'}
        onChange={(to) => void act('rolls.convert', { id, to })}
      />
      <Button variant={isEmpty ? 'filled' : 'default'} onClick={() => setPasting(true)}>
        Paste a list
      </Button>
    </>
  );
  return (
    <>
      {!isEmpty && <Roller id={id} />}
      <Card title="Rows" tools={tools}>
        {isEmpty && (
          <p className="muted">
            Paste a list with one result on each line, or add rows one by one.
          </p>
        )}
        <Warnings label="Problems with this table" items={table.warnings} />
        <Rows table={table} />
      </Card>
      {pasting && <PasteDialog id={id} isEmpty={isEmpty} onClose={() => setPasting(false)} />}
    </>
  );
}
