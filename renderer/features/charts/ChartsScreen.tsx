import { Checkbox, TextInput } from '@mantine/core';
import { groupBy } from 'es-toolkit';
import { type ReactNode, useState } from 'react';
import { useRoute } from 'wouter';
import { navigate } from 'wouter/use-hash-location';
import type { Chart } from '#shared/rules/chart.ts';
import { isChanged } from '#shared/rules/charts/set.ts';
import { startingWords } from '#shared/text/fold.ts';
import { useCharts } from '#renderer/core/reads.ts';
import { useSystems } from '#renderer/core/systems.ts';
import { Chooser } from '#renderer/ui/Chooser.tsx';
import { Empty, SourceMark } from '#renderer/ui/layout.tsx';
import { ChartCard } from './ChartCard.tsx';
import { chartPath, CHARTS_PATH } from './paths.ts';
import { SetButtons } from './SetButtons.tsx';
import './charts.css';

export function ChartsScreen(): ReactNode {
  const [charts, systems] = [useCharts(), useSystems()];
  const [, route] = useRoute(`${CHARTS_PATH}/:id`);
  const [filter, setFilter] = useState('');
  const [onlyChanged, setOnlyChanged] = useState(false);
  const changed = (chart: Chart): boolean => charts.allRows(chart).some(isChanged);
  const matches = startingWords(filter);

  if (!systems) return null;
  const all = systems.flatMap((system) =>
    system.charts.map((chart) => ({
      chart,
      heading: chart.group ? `${system.name}: ${chart.group}` : system.name,
    })),
  );
  const listed = all.filter(
    ({ chart, heading }) =>
      (!onlyChanged || changed(chart)) &&
      (matches(`${heading} ${chart.title}`) || charts.rows(chart).some(matches)),
  );
  const shown = (listed.find(({ chart }) => chart.id === route?.id) ?? listed[0])?.chart;

  return (
    <div className="screen charts-screen">
      <header className="stack tight">
        <div className="row wrap">
          <h1 className="grow">Charts</h1>
          <SetButtons anyChanged={all.some(({ chart }) => changed(chart))} />
        </div>
        <p className="muted">
          Your house rules. Cells that a rulebook gives are marked <SourceMark house={false} />; the
          others are our defaults. Change any of them, and the sheets follow.
        </p>
      </header>
      <Chooser
        label="Charts"
        filters={
          <>
            <TextInput
              aria-label="Find a chart or row"
              placeholder="Find a chart or row"
              value={filter}
              onChange={({ target }) => setFilter(target.value)}
            />
            <Checkbox
              my={4}
              size="xs"
              label="Only what I changed"
              checked={onlyChanged}
              onChange={({ target }) => setOnlyChanged(target.checked)}
            />
          </>
        }
        choices={Object.values(groupBy(listed, ({ heading }) => heading))
          .flat()
          .map(({ chart, heading }) => ({
            key: chart.id,
            group: heading,
            label: (
              <>
                {chart.title} {changed(chart) && <span className="mark">changed</span>}
              </>
            ),
            chosen: chart === shown,
            onChoose: () => navigate(chartPath(chart.id)),
          }))}
      >
        {shown ? (
          <ChartCard
            key={shown.id}
            charts={charts}
            chart={shown}
            filter={filter}
            onClearFilter={() => {
              navigate(chartPath(shown.id));
              setFilter('');
            }}
          />
        ) : (
          <Empty
            title="No chart to show"
            text={
              all.length > 0
                ? 'Try fewer words, or untick “Only what I changed”.'
                : 'Switch on a rule system that has charts, under Rule systems.'
            }
          />
        )}
      </Chooser>
    </div>
  );
}
