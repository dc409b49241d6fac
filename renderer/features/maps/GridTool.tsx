import { Button, NativeSelect, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { alignedGrid } from '#shared/features/maps/grid.ts';
import { type Grid, mapGrid, type MapScale, type Spot } from '#shared/features/maps/model.ts';
import { formatNumber, readNumber } from '#shared/text/numbers.ts';
import { useWaiting } from '#renderer/core/useDraft.ts';
import { act } from '#renderer/core/writes.ts';
import { ErrorText } from '#renderer/ui/layout.tsx';
import { submitting } from '#renderer/ui/submitting.ts';
import { LinkButton } from '#renderer/ui/LinkButton.tsx';
import { GridLines } from './GridLines.tsx';
import { Route } from './Route.tsx';
import { useMap, useMapPointer } from './useMap.ts';

const SHAPES: { value: Grid['shape']; label: string }[] = [
  { value: 'square', label: 'Squares' },
  { value: 'hexRows', label: 'Hexes in rows' },
  { value: 'hexColumns', label: 'Hexes in columns' },
];
const USUAL_CELLS_ACROSS = 20;
const USUAL_CELL = { length: 5, unit: 'feet' };

/** What is typed, until the grid is set. */
type Typed = Partial<Record<'cells' | 'length' | 'unit', string>>;

function positive(typed: string): number | undefined {
  const number = readNumber(typed);
  return typeof number === 'number' && number > 0 ? number : undefined;
}

const short = (number: number): string => formatNumber(Number(number.toPrecision(4)));

interface Props {
  mapId: number;
  grid: Grid | null;
  scale: MapScale | null;
}

export function GridTool({ mapId, grid, scale }: Props): ReactNode {
  const { canvas, putToolDown } = useMap();
  const [shape, setShape] = useState(grid?.shape ?? 'square');
  const [marks, setMarks] = useState<Spot[]>([]);
  const [problem, setProblem] = useState('');
  const [typed = {}, keep] = useWaiting<Typed>({
    key: `map grid ${mapId}`,
    label: 'Grid of the map',
    message: 'Not set yet. Choose Grid, then Set the grid.',
  });
  useMapPointer({ onPoint: (spot) => setMarks(marks.length === 1 ? [...marks, spot] : [spot]) });

  const isMarked = marks.length === 2;
  const usualCells = isMarked ? 1 : grid ? 1 / grid.cell : USUAL_CELLS_ACROSS;
  const cells = typed.cells === undefined ? usualCells : positive(typed.cells);
  const isUnchanged = marks.length === 0 && typed.cells === undefined && shape === grid?.shape;
  const { data: shown, error } = mapGrid.safeParse(
    isUnchanged ? grid : alignedGrid(shape, marks, cells ?? Infinity, canvas.size),
  );
  // A map that has a scale keeps it, unless the length of a cell is typed.
  const usualLength = scale ? scale.width * (grid ?? shown ?? { cell: 0 }).cell : USUAL_CELL.length;
  const { length = short(usualLength), unit = scale?.unit ?? USUAL_CELL.unit } = typed;

  async function set(): Promise<void> {
    const each = typed.length === undefined ? usualLength : positive(length);
    if (!shown) return setProblem(error.issues[0]?.message ?? '');
    if (!each)
      return setProblem('The length of a cell must be a number above 0, such as 5 or 1.5.');
    const next = { id: mapId, grid: shown, scale: { width: each / shown.cell, unit } };
    if ((await act('map.setGrid', next)) === undefined) return undefined;
    keep(undefined);
    return putToolDown();
  }

  const box = (key: keyof Typed, label: string, value: string): ReactNode => (
    <TextInput
      aria-label={label}
      w={64}
      value={value}
      onChange={({ target }) => keep({ ...typed, [key]: target.value })}
    />
  );
  return (
    <form className="stack tight" onSubmit={submitting(set)}>
      {shown && <GridLines grid={shown} isNew />}
      <Route spots={marks} />
      <div className="row wrap">
        <NativeSelect
          aria-label="Shape of the cells"
          data={SHAPES}
          value={shape}
          onChange={({ target }) => setShape(target.value as Grid['shape'])}
        />
        {box('cells', 'Number of cells', typed.cells ?? short(usualCells))}
        <span className="muted">{isMarked ? 'between the marks' : 'across the map'}, each</span>
        {box('length', 'Length of a cell', length)}
        {box('unit', 'Unit', unit)}
        <Button type="submit">Set the grid</Button>
        {grid && (
          <LinkButton
            onClick={() => {
              keep(undefined);
              putToolDown();
              void act('map.setGrid', { id: mapId, grid: null });
            }}
          >
            Remove the grid
          </LinkButton>
        )}
      </div>
      <p className="muted">
        To match the picture’s own grid, click two {shape === 'square' ? 'corners' : 'centres'} of
        its cells, far apart on one straight line, and count the cells from one to the other.
      </p>
      <ErrorText>{problem}</ErrorText>
    </form>
  );
}
