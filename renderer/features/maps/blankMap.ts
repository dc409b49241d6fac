import { call } from '#renderer/core/connection.ts';

const [ACROSS, DOWN] = [30, 20];
const CELL_PIXELS = 64;
const PAPER = '#efe6d0';

/** A blank map is a picture of plain paper, so fog, print and exports treat it like any other. */
export async function makeBlankMap(id: number): Promise<void> {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: ACROSS * CELL_PIXELS,
    height: DOWN * CELL_PIXELS,
  });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.fillStyle = PAPER;
  context.fillRect(0, 0, canvas.width, canvas.height);
  // Writes that share a run are one step to undo.
  const run = crypto.randomUUID();
  await call('picture.set', { id, base64: canvas.toDataURL().replace(/^[^,]*,/, '') }, run);
  const grid = { shape: 'square', cell: 1 / ACROSS, x: 0.5 / ACROSS, y: 0.5 / DOWN } as const;
  await call('map.setGrid', { id, grid, scale: { width: ACROSS * 5, unit: 'feet' } }, run);
}
