import { keysOf } from '#shared/values.ts';
import type { ReactNode } from 'react';
import { maxCharges, triggerWidth } from '#shared/rules/systems/sicarius/item/forge.ts';
import { SOURCES, TRIGGERS, WEB_TYPES } from '#shared/rules/systems/sicarius/formulas/webs.ts';
import {
  SOURCE_WORDS,
  TRIGGER_WORDS,
  TYPE_WORDS,
} from '#shared/rules/systems/sicarius/item/words.ts';
import type { Option } from '#shared/rules/form/field.ts';
import type { Web } from '#shared/rules/systems/sicarius/sheets/item.ts';
import { useCalendar } from '#renderer/core/calendars.ts';
import { dateCodecIn, optional } from '#renderer/ui/codecs.ts';
import { Field } from '#renderer/ui/fields.tsx';
import { FigureValue } from '#renderer/ui/Figure.tsx';
import { Labelled } from '#renderer/ui/layout.tsx';
import { RemainderField } from '../RemainderField.tsx';
import { useCharts } from '#renderer/core/reads.ts';
import { FieldCells } from '#renderer/ui/sheet/SheetField.tsx';
import type { SheetEditor } from '#renderer/ui/sheet/useSheet.ts';

function priced<Key extends string>(
  factors: Record<Key, number>,
  words: Record<Key, string>,
): Option[] {
  return keysOf(factors).map((value) => ({
    value,
    label: `${words[value]} (${value}, ${factors[value]})`,
  }));
}

export function WebDesign({
  sheet,
  hasMultiWeb,
}: {
  sheet: SheetEditor<Web>;
  hasMultiWeb: boolean;
}): ReactNode {
  const calendar = useCalendar();
  const web = sheet.data;
  const inMulti = web.type === 'multi';
  const types = [
    ...priced(WEB_TYPES, TYPE_WORDS),
    ...(hasMultiWeb || inMulti ? [{ value: 'multi', label: 'In the Multi-Web' }] : []),
  ];
  const charges = maxCharges(web, useCharts());
  const width = triggerWidth(web);
  const across = width && (
    <>
      Extra feet: <FigureValue figure={width} /> across
    </>
  );
  return (
    <>
      <h3>The Web</h3>
      <div className="form roomy">
        <FieldCells
          sheet={sheet}
          labels={{
            type: { label: 'Web type', caption: 'Who uses it (type)', options: types },
            extraFeet: web.type === 'area' && { label: 'Extra feet', caption: across },
            trigger: {
              label: 'Trigger',
              caption: 'Set off by (trigger)',
              options: priced(TRIGGERS, TRIGGER_WORDS),
            },
          }}
        />
        {web.trigger === 'time' && (
          <Labelled label="Goes off on">
            <Field
              label="Goes off on"
              binding={sheet.bind<number | undefined>('firesAt')}
              codec={optional(dateCodecIn(calendar))}
            />
          </Labelled>
        )}
        <FieldCells
          sheet={sheet}
          labels={{
            events: !inMulti && web.trigger === 'event' && 'Events',
            woundedTo: web.trigger === 'event' && 'When wounded to % of life',
            source: !inMulti && {
              label: 'Source',
              caption: 'How often (source)',
              options: priced(SOURCES, SOURCE_WORDS),
            },
            usesPerDay: !inMulti && web.source === 'regenerating' && 'Uses a day',
          }}
        />
        {charges !== undefined && (
          <RemainderField label="Charges" spent={sheet.bind('chargesSpent')} most={charges} />
        )}
        <FieldCells
          sheet={sheet}
          labels={{ triggerNote: { label: 'What sets it off', wide: true } }}
        />
      </div>
    </>
  );
}
