// A Universal VTT file is JSON: a picture, and walls and doors that are measured in cells of its grid.
import { z } from 'zod';
import { mapGrid, type Spot } from '#shared/features/maps/model.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { checkPicture } from '#electron/core/entries/pictures.ts';
import { BatchBuilder } from '../batch/builder.ts';
import { addWalls, type ForeignWall } from '../batch/walls.ts';
import { type ImportTask, naming, type Reading, tried } from '../reading.ts';
import { baseOf, UNIVERSAL_VTT_FILE } from '../source/names.ts';

/** The file does not say, and nearly every battle map is drawn so. */
const FEET_IN_CELL = 5;

const point = z.object({ x: z.number(), y: z.number() });
const lines = z.array(z.array(point)).nullish();

const universalVtt = z.object({
  resolution: z.object({
    /** Where the picture starts, if it is a part of the drawing that the walls belong to. */
    map_origin: point.default({ x: 0, y: 0 }),
    map_size: z.object({ x: z.number().positive(), y: z.number().positive() }),
  }),
  line_of_sight: lines,
  objects_line_of_sight: lines,
  portals: z.array(z.object({ bounds: z.array(point), closed: z.boolean().nullish() })).nullish(),
  lights: z.array(z.unknown()).nullish(),
  image: z.string(),
});
type UniversalVtt = z.infer<typeof universalVtt>;

function parse(json: unknown): UniversalVtt {
  const { data, error } = universalVtt.safeParse(json);
  if (data) return data;
  const part = error.issues[0]?.path.join('.') || 'resolution';
  throw new Refusal(`This is no Universal VTT map: its "${part}" is missing or damaged.`);
}

function wallsOf(file: UniversalVtt): ForeignWall[] {
  const { map_origin: origin, map_size: size } = file.resolution;
  const joined = (points: Spot[], kind: ForeignWall['kind']): ForeignWall[] =>
    points
      .map(({ x, y }) => ({ x: (x - origin.x) / size.x, y: (y - origin.y) / size.y }))
      .map((to, index, spots) => ({ from: spots[index - 1] ?? to, to, kind }));
  return [
    ...(file.portals ?? []).flatMap(({ bounds, closed }) =>
      joined(bounds, closed === false ? 'openDoor' : 'door'),
    ),
    ...[...(file.line_of_sight ?? []), ...(file.objects_line_of_sight ?? [])].flatMap((points) =>
      joined(points, 'wall'),
    ),
  ];
}

function addMap({ report }: ImportTask, builder: BatchBuilder, path: string, json: unknown): void {
  const file = parse(json);
  const name =
    baseOf(path)
      .replace(/\.[^.]*$/, '')
      .slice(-200) || 'Map';
  const bytes = Buffer.from(file.image.replace(/^data:[^,]*,/, ''), 'base64');
  checkPicture(bytes, { forMap: true });
  const { map_origin: origin, map_size: size } = file.resolution;
  const firstCentre = (axis: 'x' | 'y'): number =>
    Math.min(1, (Math.ceil(origin[axis]) - origin[axis] + 0.5) / size[axis]);
  const grid = parseOrRefuse(mapGrid, {
    shape: 'square',
    cell: 1 / size.x,
    x: firstCentre('x'),
    y: firstCentre('y'),
  });

  const [id, picture] = [builder.newId(), builder.picture(name, () => bytes)];
  // Two files of one name are two maps, unless they show the same picture.
  builder.addEntry(id, { kind: 'map', name }, { source: `uvtt:${path}/${picture}`, picture });
  builder.add('map_grids', { entry_id: id, ...grid });
  builder.add('map_scales', { entry_id: id, width: size.x * FEET_IN_CELL, unit: 'feet' });
  addWalls(builder, report, { id, name }, wallsOf(file));
  if (file.lights?.length) report.list('Lights are left out of', name);
}

export function readUniversalVtt(task: ImportTask): Reading {
  const { source, report } = task;
  const builder = new BatchBuilder(task);
  const paths = source.paths.filter((path) => UNIVERSAL_VTT_FILE.test(path));
  task.each('Reading maps', paths, (path) => {
    source.claim(path);
    const [refusal] = tried(() =>
      naming(path, () => addMap(task, builder, path, source.json(path))),
    );
    if (refusal && paths.length === 1) throw refusal;
    if (refusal) report.first.say(`A map is left out. ${refusal.message}`);
  });
  return { format: 'Universal VTT', batch: builder.batch };
}
