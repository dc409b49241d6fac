// The parts of a sheet that change numbers: its conditions, and what an item gives its holder.
import { Checkbox } from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import { uniqBy } from 'es-toolkit';
import type { ReactNode } from 'react';
import { isNumeric, MAX_NUMBER } from '#shared/ownSystems/definition.ts';
import { useCalendar } from '#renderer/core/calendars.ts';
import { ActionSelect } from '#renderer/ui/ActionSelect.tsx';
import { dateCodecIn, optional } from '#renderer/ui/codecs.ts';
import { Field } from '#renderer/ui/fields.tsx';
import { BoundControl } from '#renderer/ui/form/BoundControl.tsx';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { Card, Labelled } from '#renderer/ui/layout.tsx';
import type { SheetProps } from './SheetForm.tsx';

export function Conditions({ sheet, reading }: SheetProps): ReactNode {
  const untilCodec = optional(dateCodecIn(useCalendar()));
  const { conditions } = reading.layout;
  if (conditions.length === 0) return null;
  return (
    <Card title="Conditions">
      <div className="form own-fields">
        {conditions.map(({ id, label, about }) => (
          <Checkbox
            key={id}
            label={label}
            title={about}
            checked={id in sheet.data.conditions}
            onChange={({ target }) =>
              void sheet.set(['conditions', id], target.checked ? { level: 1 } : undefined)
            }
          />
        ))}
      </div>
      {reading.conditions().map(({ id, label }) => (
        <div key={id} className="form">
          <Labelled label={`Level of ${label}`}>
            <BoundControl
              field={{ type: 'number', label: `Level of ${label}`, min: 1, max: 100, initial: 1 }}
              binding={sheet.bind('conditions', id, 'level')}
            />
          </Labelled>
          <Labelled label="Until" wide>
            <Field
              label={`${label} until`}
              placeholder="It is ended"
              binding={sheet.bind<number | undefined>('conditions', id, 'until')}
              codec={untilCodec}
            />
          </Labelled>
        </div>
      ))}
    </Card>
  );
}

export function Gives({ sheet, reading }: SheetProps): ReactNode {
  const holders = reading.book.layouts.filter((one) => one.for.some((kind) => kind !== 'item'));
  const fields = uniqBy(holders.flatMap((one) => one.fields).filter(isNumeric), ({ id }) => id);
  const given = fields.filter(({ id }) => id in sheet.data.gives);
  if (fields.length === 0) return null;
  const add = (
    <ActionSelect
      label="Add to a number"
      style={{ width: 160 }}
      onPick={(id) => sheet.set(['gives', id], 1)}
    >
      {fields.map(({ id, label }) => (
        <option key={id} value={id} disabled={id in sheet.data.gives}>
          {label}
        </option>
      ))}
    </ActionSelect>
  );
  const amount = { type: 'number', min: -MAX_NUMBER, max: MAX_NUMBER, fractional: true } as const;
  return (
    <Card title="What it gives its holder" tools={add}>
      <div className="form own-fields">
        {given.map(({ id, label }) => (
          <Labelled key={id} label={label}>
            <span className="row" style={{ gap: 2 }}>
              <BoundControl
                field={{ ...amount, label: `Adds to ${label}` }}
                binding={sheet.bind('gives', id)}
              />
              <IconButton
                label={`Add nothing to ${label}`}
                icon={IconX}
                onClick={() => sheet.set(['gives', id], undefined)}
              />
            </span>
          </Labelled>
        ))}
      </div>
    </Card>
  );
}
