import { Button } from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import { partition } from 'es-toolkit';
import { Fragment, type ReactNode } from 'react';
import {
  type FieldOf,
  isLong,
  isNumeric,
  MAX_NUMBER,
  type OwnField,
  type SectionDefinition,
} from '#shared/ownSystems/definition.ts';
import { keyIn, type Reading, type Row } from '#shared/ownSystems/reading.ts';
import type { OwnSheet } from '#shared/ownSystems/sheetData.ts';
import { nextOrder } from '#shared/rules/rows.ts';
import { viewAs } from '#renderer/core/bindings.ts';
import { FigureValue } from '#renderer/ui/Figure.tsx';
import { BoundControl } from '#renderer/ui/form/BoundControl.tsx';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { Card, Labelled } from '#renderer/ui/layout.tsx';
import { buttons, Table } from '#renderer/ui/sheet/Table.tsx';
import type { SheetEditor } from '#renderer/ui/sheet/useSheet.ts';
import { ValueControl } from './ValueControl.tsx';
import './sheet.css';

export interface SheetProps {
  sheet: SheetEditor<OwnSheet>;
  reading: Reading;
}

interface CellProps extends SheetProps {
  field: OwnField;
  row?: Row;
  label: string;
}

function Cell({ sheet, reading, field, row, label }: CellProps): ReactNode {
  const figure = isNumeric(field) ? reading.figure(field, row) : undefined;
  const worked = figure && (
    <FigureValue figure={figure} override={sheet.bind('overrides', keyIn(field, row))} />
  );
  if (field.type === 'formula')
    return <span className="worked">{worked ?? (reading.tried(field, row) as string)}</span>;
  if (field.type === 'pool') {
    const most = figure?.value ?? 0;
    const spent = viewAs<number | undefined, unknown>(
      sheet.bind('spent', field.id),
      'left',
      (amount = 0) => most - amount,
      (left) => most - Number(left),
    );
    const limits = { min: field.least ?? 0, max: Math.min(most, MAX_NUMBER), fractional: true };
    return (
      <span className="row">
        <BoundControl
          field={{ type: 'number', label: `${label} left`, ...limits }}
          binding={spent}
        />
        <span className="worked">of {worked}</span>
      </span>
    );
  }
  const path = row ? ['lists', row.list.id, row.id] : ['values'];
  const isChanged = figure && figure.value !== reading.stored(field, row);
  const control = (
    <ValueControl field={field} label={label} binding={sheet.bind(...path, field.id)} />
  );
  if (!figure) return control;
  return (
    <span className="row">
      <span className="grow">{control}</span>
      {isChanged && <span className="worked">now {worked}</span>}
    </span>
  );
}

/** A list with more columns gives each row a form of its own, since a table would not fit. */
const MOST_COLUMNS_IN_A_TABLE = 5;

type ListProps = SheetProps & { list: FieldOf<'list'> };

/** What a row is called in the labels of its controls, as in "Name of Skills 1". */
const rowLabel = ({ list }: Row, place: number): string => `${list.label} ${place + 1}`;

function RemoveRow({
  sheet,
  row,
  which,
}: Pick<SheetProps, 'sheet'> & { row: Row; which: string }): ReactNode {
  return (
    <IconButton
      label={`Remove ${which}`}
      icon={IconX}
      onClick={() => sheet.set(['lists', row.list.id, row.id], undefined)}
    />
  );
}

function Controls({
  fields,
  which,
  ...props
}: SheetProps & { fields: OwnField[]; row?: Row; which?: string }): ReactNode {
  return (
    <div className="form own-fields">
      {fields.map((field) => {
        const cell = (
          <Cell
            {...props}
            field={field}
            label={which ? `${field.label} of ${which}` : field.label}
          />
        );
        return field.type === 'flag' ? (
          <label key={field.id} className="row flag">
            {cell}
            <span className="grow small">{field.label}</span>
          </label>
        ) : (
          <Labelled key={field.id} label={field.label} wide={isLong(field)}>
            {cell}
          </Labelled>
        );
      })}
    </div>
  );
}

function RowForms({ list, ...props }: ListProps): ReactNode {
  return props.reading.rows(list).map((row, place) => (
    <div key={row.id} className="own-row">
      <Controls {...props} fields={list.columns} row={row} which={rowLabel(row, place)} />
      <RemoveRow sheet={props.sheet} row={row} which={rowLabel(row, place)} />
    </div>
  ));
}

function RowTable({ list, ...props }: ListProps): ReactNode {
  const [long, brief] = partition(list.columns, isLong);
  const lines = props.reading.rows(list).map((row, place) => {
    const which = rowLabel(row, place);
    const cell = (field: OwnField): ReactNode => (
      <Cell {...props} field={field} row={row} label={`${field.label} of ${which}`} />
    );
    return (
      <Fragment key={row.id}>
        <tr>
          {brief.map((field) => (
            <td key={field.id} className={isNumeric(field) ? 'numeric' : undefined}>
              {cell(field)}
            </td>
          ))}
          <td>
            <RemoveRow sheet={props.sheet} row={row} which={which} />
          </td>
        </tr>
        {long.map((field) => (
          <tr key={field.id} className="continues">
            <td colSpan={brief.length + 1}>{cell(field)}</td>
          </tr>
        ))}
      </Fragment>
    );
  });
  const headings = brief.map((field) => ({ label: field.label, numeric: isNumeric(field) }));
  return (
    <Table label={list.label} headings={[...headings, buttons(26)]}>
      {lines}
    </Table>
  );
}

function List(props: ListProps): ReactNode {
  const { sheet, reading, list } = props;
  const add = (): Promise<unknown> =>
    sheet.set(['lists', list.id, crypto.randomUUID().slice(0, 8)], {
      order: nextOrder(sheet.data.lists[list.id] ?? {}),
    });
  const Rows = list.columns.length > MOST_COLUMNS_IN_A_TABLE ? RowForms : RowTable;
  return (
    <div className="stack tight own-list">
      <div className="row">
        <h3 className="grow">{list.label}</h3>
        <Button
          variant="subtle"
          size="compact-sm"
          aria-label={`Add a row to ${list.label}`}
          onClick={() => void add()}
        >
          Add a row
        </Button>
      </div>
      {reading.rows(list).length > 0 && <Rows {...props} />}
    </div>
  );
}

function SectionCard({
  section,
  ...props
}: SheetProps & { section: SectionDefinition }): ReactNode {
  const single = section.fields.filter((field) => field.type !== 'list');
  return (
    <Card title={section.title}>
      {single.length > 0 && <Controls {...props} fields={single} />}
      {section.fields.map(
        (field) => field.type === 'list' && <List key={field.id} {...props} list={field} />,
      )}
    </Card>
  );
}

/** The controls for every field of a sheet, section by section. */
export function SheetForm(props: SheetProps): ReactNode {
  return props.reading.layout.sections.map(
    (section, place) =>
      section.fields.length > 0 && <SectionCard key={place} {...props} section={section} />,
  );
}
