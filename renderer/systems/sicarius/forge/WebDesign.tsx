import { capitalize } from 'es-toolkit';
import type { ReactNode } from 'react';
import { maxCharges, triggerWidth } from '#shared/rules/systems/sicarius/item/forge.ts';
import {
  SOURCES,
  TRIGGERS,
  WEB_TYPES,
  webDesign,
} from '#shared/rules/systems/sicarius/formulas/webs.ts';
import { dateCodec, numberCodec, optional } from '#renderer/ui/codecs.ts';
import { ChoiceField, Field, NumberField, type Option, TextArea } from '#renderer/ui/fields.tsx';
import { FigureValue } from '#renderer/ui/Figure.tsx';
import { Labelled } from '#renderer/ui/layout.tsx';
import type { WebProps } from '../designProps.ts';
import { RemainderField } from '../RemainderField.tsx';
import { useCharts } from '#renderer/core/reads.ts';

function priced(factors: Record<string, number>): Option[] {
  return Object.entries(factors).map(([value, factor]) => ({
    value,
    label: `${capitalize(value)} (${factor})`,
  }));
}

export function WebDesign({
  web,
  bind,
  hasMultiWeb,
}: WebProps & { hasMultiWeb: boolean }): ReactNode {
  const inMulti = web.type === 'multi';
  const types = [
    ...priced(WEB_TYPES),
    ...(hasMultiWeb || inMulti ? [{ value: 'multi', label: 'In the Multi-Web' }] : []),
  ];
  const charges = maxCharges(web, useCharts());
  const width = triggerWidth(web);
  const count = (
    label: string,
    key: 'events' | 'usesPerDay' | 'extraFeet',
    note?: ReactNode,
  ): ReactNode => (
    <Labelled
      label={
        <>
          {label}
          {note}
        </>
      }
    >
      <NumberField label={label} binding={bind<number>(key)} codec={numberCodec(webDesign[key])} />
    </Labelled>
  );
  return (
    <>
      <h3>The Web</h3>
      <div className="form">
        <Labelled label="Type">
          <ChoiceField label="Web type" binding={bind('type')} options={types} />
        </Labelled>
        {web.type === 'area' &&
          count(
            'Extra feet',
            'extraFeet',
            width && (
              <>
                : <FigureValue figure={width} /> across
              </>
            ),
          )}
        <Labelled label="Trigger">
          <ChoiceField label="Trigger" binding={bind('trigger')} options={priced(TRIGGERS)} />
        </Labelled>
        {web.trigger === 'time' && (
          <Labelled label="Goes off on">
            <Field
              label="Goes off on"
              binding={bind<number | undefined>('firesAt')}
              codec={optional(dateCodec)}
            />
          </Labelled>
        )}
        {!inMulti && web.trigger === 'event' && count('Events', 'events')}
        {!inMulti && (
          <Labelled label="Source">
            <ChoiceField label="Source" binding={bind('source')} options={priced(SOURCES)} />
          </Labelled>
        )}
        {!inMulti && web.source === 'regenerating' && count('Uses a day', 'usesPerDay')}
        {charges !== undefined && (
          <RemainderField label="Charges" spent={bind('chargesSpent')} most={charges} />
        )}
        <Labelled label="What sets it off" wide>
          <TextArea label="What sets it off" binding={bind('triggerNote')} />
        </Labelled>
      </div>
    </>
  );
}
