import { IconFocusCentered, IconZoomIn, IconZoomOut } from '@tabler/icons-react';
import {
  ConnectionMode,
  ReactFlow,
  type ReactFlowProps,
  useReactFlow,
  useViewportStore,
} from '@xyflow/react';
import { type KeyboardEvent, type ReactNode, useId, useState } from 'react';
import type { Board } from '#shared/features/boards/commands.ts';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { ArrowEdge, type ArrowEdgeType } from './ArrowEdge.tsx';
import { CardNode, type CardNodeType } from './CardNode.tsx';
import { type Selection, useElements } from './elements.ts';
import '@xyflow/react/dist/base.css';
import { ARROWS } from '#renderer/ui/shortcuts.tsx';
import './boards.css';

const NODE_TYPES = { card: CardNode };
const EDGE_TYPES = { arrow: ArrowEdge };
const FIT = { maxZoom: 1, padding: '32px' } as const;
const NO_BADGE = { hideAttribution: true };
const NOTHING: Selection = new Set();
const FAR_ZOOM = 0.35;
const PAN_STEP = 80;

export type FlowProps = ReactFlowProps<CardNodeType, ArrowEdgeType>;

const READ_ONLY: FlowProps = {
  nodesDraggable: false,
  nodesConnectable: false,
  edgesFocusable: false,
};

interface Props {
  board: Board<unknown>;
  hint: string;
  selection?: Selection;
  /** Without these, the board is only looked at. */
  editing?: FlowProps;
  /** True if it has used the key. */
  onKey?(event: KeyboardEvent): boolean;
  tools?: ReactNode;
  /** Lies over the canvas. */
  children?: ReactNode;
}

export function Canvas(props: Props): ReactNode {
  const { board, hint, selection = NOTHING, editing = READ_ONLY, tools, children } = props;
  const flow = useReactFlow();
  const far = useViewportStore(({ transform }) => transform[2] < FAR_ZOOM);
  const elements = useElements(board, selection, far);
  // An empty board would otherwise jump to fit its first card.
  const [fitsAtFirst] = useState(board.cards.length > 0);
  const hintId = useId();
  const zoomIn = (): unknown => flow.zoomIn();
  const zoomOut = (): unknown => flow.zoomOut();
  const fit = (): unknown => flow.fitView(FIT);

  function look({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
    if (ctrlKey || metaKey || altKey) return false;
    const [toward, { x, y, zoom }] = [ARROWS[key], flow.getViewport()];
    if (toward)
      void flow.setViewport({ x: x - toward.x * PAN_STEP, y: y - toward.y * PAN_STEP, zoom });
    const change = { '+': zoomIn, '=': zoomIn, '-': zoomOut, '0': fit }[key];
    change?.();
    return Boolean(toward ?? change);
  }

  return (
    <section className="board" aria-label="Board">
      <div className="row board-tools">
        {tools}
        <span className="grow" />
        <IconButton large label="Zoom out" icon={IconZoomOut} onClick={zoomOut} />
        <IconButton large label="Zoom in" icon={IconZoomIn} onClick={zoomIn} />
        <IconButton large label="Show the whole board" icon={IconFocusCentered} onClick={fit} />
      </div>
      <div className="board-frame">
        <ReactFlow
          {...elements}
          {...editing}
          className={far ? 'far' : undefined}
          aria-label="Canvas"
          aria-describedby={hintId}
          tabIndex={0}
          onKeyDown={(event) => {
            if (props.onKey?.(event) || look(event)) event.preventDefault();
          }}
          nodeTypes={NODE_TYPES}
          edgeTypes={EDGE_TYPES}
          connectionMode={ConnectionMode.Loose}
          connectOnClick={false}
          minZoom={0.02}
          fitView={fitsAtFirst}
          fitViewOptions={FIT}
          onlyRenderVisibleElements
          elevateNodesOnSelect={false}
          zoomOnDoubleClick={false}
          disableKeyboardA11y
          deleteKeyCode={null}
          panActivationKeyCode={null}
          proOptions={NO_BADGE}
        />
        {children}
      </div>
      <p id={hintId} className="muted small">
        {hint}
      </p>
    </section>
  );
}
