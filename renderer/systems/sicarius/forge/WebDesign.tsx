import { capitalize } from 'es-toolkit';
import type { ReactNode } from 'react';
import { maxCharges, triggerWidth } from '#shared/rules/systems/sicarius/item/forge.ts';
import { SOURCES, TRIGGERS, WEB_TYPES } from '#shared/rules/systems/sicarius/formulas/webs.ts';
import type { Option } from '#shared/rules/form/field.ts';
import type { Web } from '#shared/rules/systems/sicarius/sheets/item.ts';
import { dateCodec, optional } from '#renderer/ui/codecs.ts';
import { Field } from '#renderer/ui/fields.tsx';
import { FigureValue } from '#renderer/ui/Figure.tsx';
import { Labelled } from '#renderer/ui/layout.tsx';
import { RemainderField } from '../RemainderField.tsx';
import { useCharts } from '#renderer/core/reads.ts';
import { FieldCells } from '#renderer/ui/sheet/SheetField.tsx';
import type { SheetEditor } from '#renderer/ui/sheet/useSheet.ts';

function priced(factors: Record<string, number>): Option[] {
  return Object.entries(factors).map(([value, factor]) => ({
    value,
    label: `${capitalize(value)} (${factor})`,
  }));
}

export function WebDesign({
  sheet,
  hasMultiWeb,
}: {
  sheet: SheetEditor<Web>;
  hasMultiWeb: boolean;
}): ReactNode {
  const web = sheet.data;
  const inMulti = web.type === 'multi';
  const types = [
    ...priced(WEB_TYPES),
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
      <div className="form">
        <FieldCells
          sheet={sheet}
          labels={{
            type: { label: 'Web type', caption: 'Type', options: types },
            extraFeet: web.type === 'area' && { label: 'Extra feet', caption: across },
            trigger: { label: 'Trigger', options: priced(TRIGGERS) },
          }}
        />
        {web.trigger === 'time' && (
          <Labelled label="Goes off on">
            <Field
              label="Goes off on"
              binding={sheet.bind<number | undefined>('firesAt')}
              codec={optional(dateCodec)}
            />
          </Labelled>
        )}
        <FieldCells
          sheet={sheet}
          labels={{
            events: !inMulti && web.trigger === 'event' && 'Events',
            source: !inMulti && { label: 'Source', options: priced(SOURCES) },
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
