import { IconFocusCentered, IconMinus, IconPlus } from '@tabler/icons-react';
import cytoscape, { type Core, type ElementDefinition, type EventObjectNode } from 'cytoscape';
import { type KeyboardEvent, type ReactNode, useEffect, useRef } from 'react';
import { navigate } from 'wouter/use-hash-location';
import type { Graph } from '#shared/features/relations/commands.ts';
import { isBuiltIn, phraseOf } from '#shared/features/relations/model.ts';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { ARROWS, pressedAmong } from '#renderer/ui/shortcuts.tsx';
import { bendsOf } from './bends.ts';
import { idOf } from './edits.ts';
import { graphStyle } from './graphStyle.ts';
import { viewPath } from './paths.ts';
import { radialLayout } from './radialLayout.ts';

const PADDING = 16;
const ZOOM_STEP = 1.4;
const PAN_STEP = 80;
/** Past this many relations, family and membership without a rank are labelled only under the pointer. */
const CROWDED = 16;

function elementsOf({ nodes, edges }: Graph): ElementDefinition[] {
  const points = radialLayout(nodes);
  const bends = bendsOf(edges, points);
  return [
    ...nodes.map(({ id, name, kind, distance }) => ({
      data: { id: String(id), label: name },
      classes: distance === 0 ? [kind, 'centre'] : [kind],
      position: points.get(id),
    })),
    ...edges.map((edge, index) => {
      const { entryId, type, otherId, attitude, mutual, rank } = edge;
      const phrase = rank ?? phraseOf(type);
      const plain = attitude === 'neutral';
      return {
        data: {
          id: idOf(edge),
          source: String(entryId),
          target: String(otherId),
          label: plain ? phrase : `${phrase}\n${attitude}`,
          bend: bends[index],
        },
        classes: [
          attitude,
          ...(mutual ? ['mutual'] : []),
          ...(plain && !rank && isBuiltIn(type) && edges.length > CROWDED ? ['unlabelled'] : []),
        ],
      };
    }),
  ];
}

function fit(core: Core): void {
  core.fit(undefined, PADDING);
  if (core.zoom() > 1) core.zoom(1).center();
}

function zoomBy(core: Core, factor: number): void {
  const renderedPosition = { x: core.width() / 2, y: core.height() / 2 };
  core.zoom({ level: core.zoom() * factor, renderedPosition });
}

function steer(core: Core, event: KeyboardEvent): void {
  const factor = pressedAmong(event, { zoomIn: ZOOM_STEP, zoomOut: 1 / ZOOM_STEP });
  const pan = event.altKey ? undefined : ARROWS[event.key];
  if (factor) zoomBy(core, factor);
  else if (pan) core.panBy({ x: -pan.x * PAN_STEP, y: -pan.y * PAN_STEP });
  else return;
  event.preventDefault();
}

function startCytoscape(container: HTMLElement): Core {
  const core = cytoscape({
    container,
    style: graphStyle(container),
    minZoom: 0.05,
    maxZoom: 3,
    autounselectify: true,
    boxSelectionEnabled: false,
  });
  core.on('tap', 'node', ({ target }: EventObjectNode) =>
    navigate(viewPath('graph', Number(target.id()))),
  );
  core.on('mouseover', 'node', ({ target }: EventObjectNode) => {
    core.elements().difference(target.closedNeighborhood().addClass('lit')).addClass('faded');
  });
  core.on('mouseout', 'node', () => void core.elements().removeClass('lit faded'));
  return core;
}

export function GraphCanvas({ graph }: { graph: Graph }): ReactNode {
  const container = useRef<HTMLDivElement>(null);
  const core = useRef<Core>(null);

  useEffect(() => {
    const host = container.current;
    if (!host) return undefined;
    const started = startCytoscape(host);
    core.current = started;
    const scheme = new MutationObserver(() => void started.style(graphStyle(host)));
    scheme.observe(document.documentElement, { attributeFilter: ['data-mantine-color-scheme'] });
    const size = new ResizeObserver(() => fit(started.resize()));
    size.observe(host);
    return () => {
      scheme.disconnect();
      size.disconnect();
      started.destroy();
    };
  }, []);

  // A refetch that finds the same graph yields the same object, so zoom and dragged entries stay.
  useEffect(() => {
    if (!core.current) return;
    core.current.elements().remove();
    core.current.add(elementsOf(graph));
    fit(core.current);
  }, [graph]);

  const onCore = (work: (started: Core) => void) => () => core.current && work(core.current);
  return (
    <div className="card graph-canvas">
      <div
        ref={container}
        role="img"
        aria-label={`Graph of the relations around ${graph.nodes[0]?.name}`}
        aria-description="The arrow keys pan, and plus and minus zoom."
        tabIndex={0}
        onKeyDown={(event) => core.current && steer(core.current, event)}
      />
      <span className="graph-tools">
        <IconButton
          label="Zoom in"
          icon={IconPlus}
          onClick={onCore((on) => zoomBy(on, ZOOM_STEP))}
        />
        <IconButton
          label="Zoom out"
          icon={IconMinus}
          onClick={onCore((on) => zoomBy(on, 1 / ZOOM_STEP))}
        />
        <IconButton label="Fit the graph" icon={IconFocusCentered} onClick={onCore(fit)} />
      </span>
    </div>
  );
}
