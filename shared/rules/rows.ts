import { z } from 'zod';

const MAX_ROWS = 200;

type Row<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>> & { order: number };

/** A list on a sheet. It is kept by id, so that an edit of one row leaves the others alone. */
export function rowsOf<Shape extends z.ZodRawShape>(
  shape: Shape,
  plural: string,
  most = MAX_ROWS,
): z.ZodType<Record<string, Row<Shape>>> {
  return z
    .record(z.string(), z.looseObject({ ...shape, order: z.number().int().default(0) }))
    .refine((rows) => Object.keys(rows).length <= most, `A sheet holds at most ${most} ${plural}.`)
    .default({}) as z.ZodType<Record<string, Row<Shape>>>;
}

export function inOrder<Item extends { order: number }>(
  rows: Record<string, Item>,
): [id: string, row: Item][] {
  return Object.entries(rows).sort(([, a], [, b]) => a.order - b.order);
}

export function nextOrder(rows: Record<string, { order?: number }>): number {
  return Math.max(0, ...Object.values(rows).map(({ order = 0 }) => order)) + 1;
}

/** For rules, which have no random ids to give. */
export function appendRow<Item extends { order: number }>(
  rows: Record<string, Item>,
  row: Omit<NoInfer<Item>, 'order'>,
): void {
  const order = nextOrder(rows);
  let id = `row${order}`;
  while (id in rows) id += '+';
  rows[id] = { ...row, order } as Item;
}

/** The options of a choice among named rows. */
export function rowOptions(
  rows: Record<string, { name: string; order: number }>,
): { value: string; label: string }[] {
  return inOrder(rows).map(([value, { name }]) => ({ value, label: name }));
}
