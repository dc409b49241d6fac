import { Checkbox } from '@mantine/core';
import { IconPlus, IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { toDate } from '#shared/rules/calendar/date.ts';
import { countedYear, writtenYear } from '#shared/rules/calendar/years.ts';
import type { Codec } from '#renderer/core/useDraft.ts';
import { dateCodecIn, optional } from '#renderer/ui/codecs.ts';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { Card, Labelled } from '#renderer/ui/layout.tsx';
import { type Change, type Editing, itemField, newItem, removeItem } from './edits.ts';
import { NAME, NUMBER, PartField } from './PartField.tsx';

/** No cycle is written with a thousands point, so 27.322 is a fraction here. */
const CYCLE: Codec<number, string> = {
  ...NUMBER,
  parse: (typed) => Number(typed) || NUMBER.parse(typed),
};

interface ListProps {
  editing: Editing;
  list: 'moons' | 'eras';
  noun: string;
  headers: string[];
  /** Each item, with its controls besides the name. */
  rows: { item: Editing['calendar']['definition']['moons' | 'eras'][number]; cells: ReactNode }[];
}

function ItemTable({ editing, list, noun, headers, rows }: ListProps): ReactNode {
  if (rows.length === 0) return <p className="muted">No {list}. Add one with the plus.</p>;
  return (
    <table className="sheet-table">
      <thead>
        <tr>
          {['Name', ...headers].map((header) => (
            <th key={header}>{header}</th>
          ))}
          <td />
        </tr>
      </thead>
      <tbody>
        {rows.map(({ item, cells }, index) => (
          <tr key={item.key}>
            <td>
              <PartField
                label={`Name of ${noun} ${index + 1}`}
                part={itemField(editing, list, item, 'name')}
                codec={NAME}
              />
            </td>
            {cells}
            <td width={24}>
              <IconButton
                label={`Remove ${item.name}`}
                icon={IconX}
                onClick={() => editing.apply(removeItem(list, item.key))}
              />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function MoonList({ editing }: { editing: Editing }): ReactNode {
  const { calendar, now, apply } = editing;
  const add: Change = (draft) =>
    draft.definition.moons.push({ ...newItem(draft, 'moons', 'Moon'), cycle: 29.5, newAt: now });
  const rows = calendar.definition.moons.map((moon) => ({
    item: moon,
    cells: (
      <>
        <td width={84}>
          <PartField
            label={`Cycle of ${moon.name}`}
            part={itemField(editing, 'moons', moon, 'cycle')}
            codec={CYCLE}
          />
        </td>
        <td>
          <PartField
            label={`A new moon of ${moon.name}`}
            part={itemField(editing, 'moons', moon, 'newAt')}
            codec={dateCodecIn(calendar)}
          />
        </td>
      </>
    ),
  }));
  return (
    <Card
      title="Moons"
      tools={<IconButton label="Add a moon" icon={IconPlus} onClick={() => apply(add)} />}
    >
      <ItemTable
        editing={editing}
        list="moons"
        noun="moon"
        headers={['Cycle in days', 'It is new on']}
        rows={rows}
      />
    </Card>
  );
}

export function EraList({ editing }: { editing: Editing }): ReactNode {
  const { calendar, now, apply, part } = editing;
  const { definition } = calendar;
  const add: Change = (draft) => {
    const { eras } = draft.definition;
    const firstYear =
      eras.length === 0
        ? 1
        : Math.max(toDate(now, calendar).year, ...eras.map((era) => era.firstYear + 1));
    eras.push({ ...newItem(draft, 'eras', 'Age'), firstYear });
  };
  const year: Codec<number, string> = {
    ...NUMBER,
    format: (counted) => String(writtenYear(definition, counted)),
    parse(typed) {
      const written = NUMBER.parse(typed);
      return Number.isInteger(written) ? countedYear(definition, written) : written;
    },
  };
  const rows = definition.eras.map((era) => ({
    item: era,
    cells: (
      <td width={110}>
        <PartField
          label={`First year of ${era.name}`}
          part={itemField(editing, 'eras', era, 'firstYear')}
          codec={year}
        />
      </td>
    ),
  }));
  return (
    <Card
      title="Eras"
      tools={<IconButton label="Add an era" icon={IconPlus} onClick={() => apply(add)} />}
    >
      <ItemTable
        editing={editing}
        list="eras"
        noun="era"
        headers={['Begins in year']}
        rows={rows}
      />
      <Labelled label="Earlier years count backwards as">
        <PartField
          label="Earlier years count backwards as"
          placeholder="Plain numbers"
          part={part(
            'beforeEras',
            (one) => one.beforeEras,
            (draft, name) => (draft.definition.beforeEras = name),
          )}
          codec={optional(NAME)}
        />
      </Labelled>
      <Checkbox
        size="xs"
        label="There is a year 0"
        checked={definition.yearZero}
        onChange={({ target: { checked } }) =>
          apply((draft) => (draft.definition.yearZero = checked))
        }
      />
    </Card>
  );
}
