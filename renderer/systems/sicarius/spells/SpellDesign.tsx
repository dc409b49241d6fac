import { IconX } from '@tabler/icons-react';
import { groupBy, upperFirst } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { Chart, Charts } from '#shared/rules/chart.ts';
import {
  areaChart,
  durationChart,
  rangeChart,
} from '#shared/rules/systems/sicarius/charts/dimensions.ts';
import {
  type Component,
  COMPONENT_NAMES,
  COMPONENTS,
  EFFECTS,
} from '#shared/rules/systems/sicarius/charts/components.ts';
import { type Design, effectsOf, USES } from '#shared/rules/systems/sicarius/sheets/spell.ts';
import {
  COMPONENT_WORDS,
  effectInWords,
  shortName,
} from '#shared/rules/systems/sicarius/charts/effectWords.ts';
import {
  impliedUse,
  leastMultiplier,
  resultOf,
} from '#shared/rules/systems/sicarius/spell/meaning.ts';
import { skillChart } from '#shared/rules/systems/sicarius/charts/skills.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import { optionsFrom } from '#shared/rules/form/field.ts';
import { useCharts } from '#renderer/core/reads.ts';
import { ActionSelect } from '#renderer/ui/ActionSelect.tsx';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { Labelled, SourceMark } from '#renderer/ui/layout.tsx';
import { type FieldLook, Fields } from '#renderer/ui/sheet/SheetField.tsx';
import type { SheetEditor } from '#renderer/ui/sheet/useSheet.ts';

const TRIADS = Object.entries(groupBy(COMPONENT_NAMES, (name) => COMPONENTS[name].triad));
const EFFECTS_BY_COMPONENT = groupBy([...EFFECTS.values()], (effect) => effect.component);

interface Props {
  /** A spell in the library, or one that hangs in a Web. */
  sheet: SheetEditor<Design>;
}

function EffectMenu({ component, sheet }: Props & { component: Component }): ReactNode {
  function add(id: string): Promise<unknown> {
    const { effects, multiplier } = sheet.data;
    const least = leastMultiplier(resultOf({ ...sheet.data, effects: { ...effects, [id]: true } }));
    return sheet.set([], {
      effects: { [id]: true },
      ...(multiplier < least && { multiplier: least }),
    });
  }
  return (
    <ActionSelect
      label={`Add an effect of ${component}`}
      shown={`${COMPONENT_WORDS[component]} (${component})`}
      onPick={add}
    >
      {EFFECTS_BY_COMPONENT[component].map((effect) => (
        <option key={effect.id} value={effect.id} disabled={effect.id in sheet.data.effects}>
          {upperFirst(effectInWords(effect))} ({shortName(effect)}, {effect.level})
        </option>
      ))}
    </ActionSelect>
  );
}

function dimension(charts: Charts, chart: Chart, chosen: string): FieldLook {
  return {
    label: chart.rowTitle,
    caption: (
      <>
        {chart.rowTitle} <SourceMark house={charts.cell(chart, chosen).source === 'house'} />
      </>
    ),
    options: charts.rows(chart).map((row) => ({
      value: row,
      label: `${row} (${formatNumber(charts.cell(chart, row).value)})`,
    })),
  };
}

export function SpellDesign({ sheet }: Props): ReactNode {
  const design = sheet.data;
  const charts = useCharts();
  const effects = effectsOf(design);
  return (
    <>
      <div className="triads">
        {TRIADS.map(([triad, components]) => (
          <Labelled key={triad} label={`${triad} triad`}>
            {components.map((component) => (
              <EffectMenu key={component} sheet={sheet} component={component} />
            ))}
          </Labelled>
        ))}
      </div>
      <ul className="bare row wrap" aria-label="Effects" style={{ minHeight: 24 }}>
        {effects.length === 0 && (
          <li className="muted">Pick the spell’s effects from the components above.</li>
        )}
        {effects.map((effect) => (
          <li key={effect.id} className="effect row">
            {upperFirst(effectInWords(effect))}
            <span className="small">
              ({effect.id}, {effect.level})
            </span>
            <IconButton
              label={`Remove ${effect.id}`}
              icon={IconX}
              onClick={() => sheet.set(['effects', effect.id], undefined)}
            />
          </li>
        ))}
      </ul>
      <Fields
        sheet={sheet}
        labels={{
          range: dimension(charts, rangeChart, design.range),
          area: dimension(charts, areaChart, design.area),
          multiplier: {
            label: 'Effect multiplier',
            caption: 'Strength (effect multiplier)',
            title: 'EM: multiplies the margin of success',
          },
          duration: dimension(charts, durationChart, design.duration),
          use: {
            label: 'In play it gives',
            options: optionsFrom(USES),
            placeholder: `As its effects say (${USES[impliedUse(design)]})`,
            wide: true,
          },
          skill: resultOf(design) === 'bonus' && {
            label: 'Bonus to',
            options: charts.rows(skillChart),
            placeholder: 'Every roll',
          },
        }}
      />
    </>
  );
}
