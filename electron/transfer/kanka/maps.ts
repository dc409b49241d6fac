import { imageSize } from 'image-size';
import type { BatchBuilder } from '../batch/builder.ts';
import { addPins } from '../batch/pins.ts';
import { asSecret, bullets, escapeMarkdown, paragraphs, section } from '../markdown.ts';
import type { Report } from '../report.ts';
import type { Entities, Entity } from './entities.ts';
import type { KankaRecord } from './records.ts';

/** What Kanka takes a map to measure when it knows no better. */
const STANDARD_SIZE = { width: 1000, height: 1000 };
const PLAIN_SHAPES = [1, 2];

/** How Kanka's own viewer opens a map. */
export const MAP_KEYS = [
  'width',
  'height',
  'grid',
  'min_zoom',
  'max_zoom',
  'initial_zoom',
  'center_x',
  'center_y',
  'has_clustering',
];

/** Makes pins of a map's markers. Gives the text that lists them instead where there is no picture to pin them on. */
export function addMarkers(
  builder: BatchBuilder,
  report: Report,
  entities: Entities,
  { id, draft }: Entity,
  given: KankaRecord,
  picture: string | undefined,
): string {
  const markers = (given.markers ?? []).map((marker) => {
    const group = given.groups?.find((one) => one.id === marker.group_id)?.name;
    const note = paragraphs(
      entities.html.markdown(marker.entry),
      group && `*${escapeMarkdown(group)}*`,
    );
    return { ...marker, label: marker.name ?? '', note };
  });
  if (markers.length === 0) return '';
  if (given.is_real || draft.kind !== 'map') {
    report.list('Markers are listed in the notes, and make no pins, in', draft.name);
    const lines = markers.map(({ label, note, entity_id, latitude, longitude }) =>
      paragraphs(
        `${escapeMarkdown(label)} ${entities.link(entity_id) ?? ''} (${latitude}, ${longitude})`.trim(),
        note,
      ),
    );
    return asSecret(section('Markers', bullets(lines)));
  }

  const bytes = builder.batch.pictures.get(picture ?? '')?.();
  const measured = bytes ? imageSize(bytes) : STANDARD_SIZE;
  const [width, height] = [given.width || measured.width, given.height || measured.height];
  if (markers.some(({ shape_id }) => !PLAIN_SHAPES.includes(shape_id ?? 1)))
    report.list('Circles, areas and paths become plain pins in', draft.name);
  const pins = markers.map(({ label, note, entity_id, latitude, longitude }) => ({
    x: (longitude ?? 0) / width,
    // Kanka counts up from the bottom.
    y: 1 - (latitude ?? 0) / height,
    label,
    note,
    targetId: entities.entity(entity_id)?.id || undefined,
  }));
  addPins(builder, report, { id, name: draft.name }, pins);
  return '';
}
