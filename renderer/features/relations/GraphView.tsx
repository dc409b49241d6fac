import { MultiSelect, NativeSelect } from '@mantine/core';
import { range, union } from 'es-toolkit';
import { type ReactNode, useState } from 'react';
import { type Graph, MAX_GRAPH_DEPTH } from '#shared/features/relations/commands.ts';
import { type Kind, KIND_IDS, KINDS } from '#shared/model/kinds.ts';
import type { Attitude } from '#shared/model/attitudes.ts';
import { phraseOf } from '#shared/features/relations/model.ts';
import { countOf } from '#shared/text/numbers.ts';
import { useRead } from '#renderer/core/reads.ts';
import { Empty } from '#renderer/ui/layout.tsx';
import { GraphCanvas } from './GraphCanvas.tsx';
import { GraphList } from './GraphList.tsx';
import { ATTITUDE_OPTIONS } from './Sentence.tsx';

const DEPTHS = range(1, MAX_GRAPH_DEPTH + 1).map((depth) => ({
  value: String(depth),
  label: countOf(depth, 'step'),
}));
const KIND_OPTIONS = KIND_IDS.map((value) => ({ value, label: KINDS[value].name }));

interface FilterProps<Value> {
  label: string;
  options: { value: Value; label: string }[];
  chosen: Value[];
  onChange(chosen: Value[]): void;
}

function Filter<Value extends string>(props: FilterProps<Value>): ReactNode {
  return (
    <MultiSelect<string>
      className="grow"
      label={props.label}
      placeholder={props.chosen.length === 0 ? 'Any' : undefined}
      searchable
      comboboxProps={{ keepMounted: false }}
      data={props.options}
      value={props.chosen}
      onChange={(chosen) => props.onChange(chosen as Value[])}
    />
  );
}

function tally({ nodes, edges, leftOut }: Graph): string {
  const entries = (count: number): string => countOf(count, 'entry', 'entries');
  const shown = `${entries(nodes.length)} and ${countOf(edges.length, 'relation')}.`;
  const missing = [
    leftOut.entries > 0 && entries(leftOut.entries),
    leftOut.relations > 0 && countOf(leftOut.relations, 'relation'),
  ].filter(Boolean);
  if (missing.length === 0) return shown;
  return `${shown} Left out for lack of room: ${missing.join(' and ')}. Narrow the filters to see them.`;
}

export function GraphView({ id }: { id: number }): ReactNode {
  const [depth, setDepth] = useState(2);
  const [types, setTypes] = useState<string[]>([]);
  const [kinds, setKinds] = useState<Kind[]>([]);
  const [attitudes, setAttitudes] = useState<Attitude[]>([]);
  const { data: inUse = [] } = useRead('relation.types', {});
  const { data: graph, error } = useRead(
    'relation.graph',
    { id, depth, types, kinds, attitudes },
    { keep: true },
  );
  if (error) return <Empty title="The graph cannot be drawn" text={error.message} />;
  const filtered = types.length + kinds.length + attitudes.length > 0;
  return (
    <>
      <div className="row graph-filters">
        <NativeSelect
          label="Depth"
          data={DEPTHS}
          value={String(depth)}
          onChange={(event) => setDepth(Number(event.target.value))}
        />
        <Filter
          label="Relation types"
          options={union(inUse, types).map((value) => ({ value, label: phraseOf(value) }))}
          chosen={types}
          onChange={setTypes}
        />
        <Filter label="Kinds" options={KIND_OPTIONS} chosen={kinds} onChange={setKinds} />
        <Filter
          label="Attitudes"
          options={ATTITUDE_OPTIONS}
          chosen={attitudes}
          onChange={setAttitudes}
        />
      </div>
      {graph?.edges.length === 0 && (
        <Empty
          title="Nothing to draw"
          text={
            filtered
              ? 'No relation of this entry passes the filters. Remove one of them.'
              : 'This entry has no relations yet. Open its page and add one.'
          }
        />
      )}
      {graph && graph.edges.length > 0 && (
        <>
          <div className="graph">
            <GraphCanvas graph={graph} />
            <GraphList graph={graph} />
          </div>
          <p role="status" aria-label="Size of the graph" className="muted small">
            {tally(graph)}
          </p>
        </>
      )}
    </>
  );
}
