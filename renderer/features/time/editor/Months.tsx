import { Button } from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { type LeapRule, type Month, MONTH_KINDS } from '#shared/rules/calendar/calendar.ts';
import { meanYearLength } from '#shared/rules/calendar/days.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import { optionsFrom } from '#shared/rules/form/field.ts';
import type { Binding } from '#renderer/core/bindings.ts';
import { optional } from '#renderer/ui/codecs.ts';
import { ChoiceField } from '#renderer/ui/fields.tsx';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { OrderButtons } from '#renderer/ui/OrderButtons.tsx';
import { type Change, type Editing, itemField, itemPart, newItem, removeItem } from './edits.ts';
import { NAME, NUMBER, PartField } from './PartField.tsx';

const KIND_OPTIONS = optionsFrom(MONTH_KINDS);
const USUAL_LEAP = { days: 1, every: 4 };

const LEAP_FIELDS: [keyof LeapRule, string][] = [
  ['days', 'Leap days'],
  ['every', 'Every'],
  ['except', 'Except every'],
  ['unless', 'Unless every'],
  ['offset', 'From year'],
];

const move =
  (key: number, by: number): Change =>
  ({ definition: { months } }) => {
    const index = months.findIndex((month) => month.key === key);
    months.splice(index + by, 0, ...months.splice(index, 1));
  };

const add =
  (noun: string, month: Pick<Month, 'kind' | 'days' | 'leap'>): Change =>
  (draft) =>
    draft.definition.months.push({ ...newItem(draft, 'months', noun), ...month });

function setLeap(month: Month, key: keyof LeapRule, value: number | undefined): void {
  const isOff = key === 'days' && !value;
  month.leap = isOff ? undefined : { ...USUAL_LEAP, ...month.leap, [key]: value };
}

function MonthRow({
  editing,
  month,
  index,
}: {
  editing: Editing;
  month: Month;
  index: number;
}): ReactNode {
  const { name, key, leap } = month;
  const isLast = index === editing.calendar.definition.months.length - 1;
  return (
    <tr>
      <td>
        <PartField
          label={`Name of month ${index + 1}`}
          part={itemField(editing, 'months', month, 'name')}
          codec={NAME}
        />
      </td>
      <td>
        <ChoiceField
          label={`Kind of ${name}`}
          binding={itemField(editing, 'months', month, 'kind') as Binding<string | undefined>}
          options={KIND_OPTIONS}
        />
      </td>
      <td>
        <PartField
          className="number"
          label={`Days of ${name}`}
          part={itemField(editing, 'months', month, 'days')}
          codec={NUMBER}
        />
      </td>
      {LEAP_FIELDS.map(([field, label]) => (
        <td key={field}>
          {(leap || field === 'days') && (
            <PartField
              className="number"
              label={`${label}, ${name}`}
              part={itemPart(
                editing,
                'months',
                month,
                `leap ${field}`,
                (one) => one.leap?.[field],
                (one, value) => setLeap(one, field, value),
              )}
              codec={optional(NUMBER)}
            />
          )}
        </td>
      ))}
      <td className="numeric">
        <OrderButtons
          name={name}
          isFirst={index === 0}
          isLast={isLast}
          onMove={(by) => editing.apply(move(key, by))}
        />
        <IconButton
          label={`Remove ${name}`}
          icon={IconX}
          onClick={() => editing.apply(removeItem('months', key))}
        />
      </td>
    </tr>
  );
}

export function Months({ editing }: { editing: Editing }): ReactNode {
  const { months } = editing.calendar.definition;
  const additions = {
    'Add a month': add('Month', { kind: 'month', days: 30 }),
    'Add a festival': add('Festival', { kind: 'outside', days: 1 }),
    'Add a leap festival': add('Festival', { kind: 'outside', days: 0, leap: USUAL_LEAP }),
  };
  return (
    <Card
      title="Months and festivals"
      tools={<span className="muted">{formatNumber(meanYearLength(months))} days in a year</span>}
    >
      <table className="sheet-table months">
        <thead>
          <tr>
            <th>Name</th>
            <th style={{ width: 200 }}>Kind</th>
            {['Days', ...LEAP_FIELDS.map(([, label]) => label)].map((label) => (
              <th key={label} className="count">
                {label}
              </th>
            ))}
            <td width={76} />
          </tr>
        </thead>
        <tbody>
          {months.map((month, index) => (
            <MonthRow key={month.key} editing={editing} month={month} index={index} />
          ))}
        </tbody>
      </table>
      <div className="row wrap">
        {Object.entries(additions).map(([label, change]) => (
          <Button key={label} variant="default" onClick={() => editing.apply(change)}>
            {label}
          </Button>
        ))}
      </div>
    </Card>
  );
}
