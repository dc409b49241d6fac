import { IconX } from '@tabler/icons-react';
import { groupBy } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { Chart } from '#shared/rules/chart.ts';
import {
  areaChart,
  durationChart,
  rangeChart,
} from '#shared/rules/systems/sicarius/charts/characters.ts';
import {
  type Component,
  COMPONENT_NAMES,
  COMPONENTS,
  EFFECTS,
} from '#shared/rules/systems/sicarius/charts/components.ts';
import { effectsOf, USES } from '#shared/rules/systems/sicarius/sheets/spell.ts';
import { skillChart } from '#shared/rules/systems/sicarius/charts/skills.ts';
import { effectMultiplier } from '#shared/rules/systems/sicarius/formulas/spells.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import { useCharts } from '#renderer/core/reads.ts';
import { ActionSelect } from '#renderer/ui/ActionSelect.tsx';
import { numberCodec } from '#renderer/ui/codecs.ts';
import { ChoiceField, NumberField } from '#renderer/ui/fields.tsx';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { Labelled, SourceMark } from '#renderer/ui/layout.tsx';
import type { DesignProps } from '../designProps.ts';

const USE_OPTIONS = Object.entries(USES).map(([value, label]) => ({ value, label }));
const TRIADS = Object.entries(groupBy(COMPONENT_NAMES, (name) => COMPONENTS[name].triad));
const EFFECTS_BY_COMPONENT = groupBy([...EFFECTS.values()], (effect) => effect.component);

function EffectMenu({ component, design, set }: DesignProps & { component: Component }): ReactNode {
  return (
    <ActionSelect
      label={`Add an effect of ${component}`}
      shown={component}
      onPick={(effect) => set(['effects', effect], true)}
    >
      {EFFECTS_BY_COMPONENT[component].map(({ id, level }) => (
        <option key={id} value={id} disabled={id in design.effects}>
          {id.slice(component.length + 2)} ({level})
        </option>
      ))}
    </ActionSelect>
  );
}

function Dimension({
  chart,
  part,
  design,
  bind,
}: DesignProps & { chart: Chart; part: 'range' | 'area' | 'duration' }): ReactNode {
  const charts = useCharts();
  const options = [...charts.rows(chart)].map((row) => ({
    value: row,
    label: `${row} (${formatNumber(charts.cell(chart, row).value)})`,
  }));
  return (
    <Labelled
      label={
        <>
          {chart.rowTitle}{' '}
          <SourceMark house={charts.cell(chart, design[part]).source === 'house'} />
        </>
      }
    >
      <ChoiceField label={chart.rowTitle} binding={bind(part)} options={options} />
    </Labelled>
  );
}

export function SpellDesign(props: DesignProps): ReactNode {
  const { design, bind, set } = props;
  const charts = useCharts();
  const effects = effectsOf(design);
  return (
    <>
      <div className="triads">
        {TRIADS.map(([triad, components]) => (
          <Labelled key={triad} label={`${triad} triad`}>
            {components.map((component) => (
              <EffectMenu key={component} {...props} component={component} />
            ))}
          </Labelled>
        ))}
      </div>
      <ul className="bare row wrap" aria-label="Effects" style={{ minHeight: 24 }}>
        {effects.length === 0 && (
          <li className="muted">Pick the spell’s effects from the components above.</li>
        )}
        {effects.map(({ id, level }) => (
          <li key={id} className="effect row">
            {id} <b>{level}</b>
            <IconButton
              label={`Remove ${id}`}
              icon={IconX}
              onClick={() => set(['effects', id], undefined)}
            />
          </li>
        ))}
      </ul>
      <div className="form">
        <Dimension {...props} chart={rangeChart} part="range" />
        <Dimension {...props} chart={areaChart} part="area" />
        <Labelled
          label={<abbr title="EM: multiplies the margin of success">Effect multiplier</abbr>}
        >
          <NumberField
            label="Effect multiplier"
            binding={bind<number>('multiplier')}
            codec={numberCodec(effectMultiplier)}
          />
        </Labelled>
        <Dimension {...props} chart={durationChart} part="duration" />
        <Labelled label="In play it gives" wide>
          <ChoiceField
            label="In play it gives"
            binding={bind('use')}
            options={USE_OPTIONS}
            blank="Only what its description says"
          />
        </Labelled>
        {design.use === 'bonus' && (
          <Labelled label="Bonus to">
            <ChoiceField
              label="Bonus to"
              binding={bind('skill')}
              options={charts.rows(skillChart)}
              blank="Every roll"
            />
          </Labelled>
        )}
      </div>
    </>
  );
}
