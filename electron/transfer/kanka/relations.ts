import { uniq } from 'es-toolkit';
import { KINDS } from '#shared/model/kinds.ts';
import type { Attitude } from '#shared/model/attitudes.ts';
import { isBuiltIn, RELATIONS } from '#shared/features/relations/model.ts';
import { fold } from '#shared/text/fold.ts';
import { escapeMarkdown } from '../markdown.ts';
import type { Row } from '../batch/batch.ts';
import type { Report } from '../report.ts';
import type { Entities, Entity } from './entities.ts';
import type { KankaRecord } from './records.ts';

const MAX_TYPE_LENGTH = 60;

/** Kanka's attitudes run from −100 to 100. */
function attitudeOf(value: number): Attitude {
  if (value > 0) return value > 60 ? 'devoted' : 'friendly';
  return value === 0 ? 'neutral' : value < -60 ? 'hostile' : 'wary';
}

/** Where the entity lies, and its relations. A parent or place that cannot hold it becomes a relation. */
export function relationsOf(
  entity: Entity,
  given: KankaRecord,
  entities: Entities,
  report: Report,
): { placeId?: number; relations: Row[] } {
  const { draft } = entity;
  const relations = new Map<string, Row>();
  const relate = (type: string, other: Entity | undefined, more: Row = {}): void => {
    if (!other?.id || other === entity)
      return report.list('Relations to what the export lacks are left out of', draft.name);
    const fits =
      !isBuiltIn(type) ||
      (RELATIONS[type].from.includes(draft.kind) && RELATIONS[type].to.includes(other.draft.kind));
    const row = {
      entry_id: entity.id,
      type: fits ? type : `${type} of`,
      other_id: other.id,
      ...more,
    };
    // Kanka may hold the same relation twice, such as a member in two roles.
    const key = `${row.type} ${other.id}`;
    const note = uniq([relations.get(key)?.note, more.note].filter(Boolean)).join(', ');
    relations.set(key, { ...row, note });
  };

  const locations = [
    given.location_id,
    ...(given.entity.entityLocations ?? []).map((one) => one.location_id),
  ];
  const holders = new Set([
    ...(given.entity.parent_id ? [entities.entity(given.entity.parent_id)] : []),
    ...locations.filter(Boolean).map((id) => entities.ofType('location', id)),
  ]);
  const place = [...holders].find(
    (holder) => holder && holder !== entity && KINDS[draft.kind].within.includes(holder.draft.kind),
  );
  for (const holder of holders)
    if (!place || holder !== place)
      relate(holder?.draft.kind === 'place' ? 'found in' : 'part of', holder);

  if (given.instigator_id) relate('given by', entities.entity(given.instigator_id));
  if (given.author_id) relate('written by', entities.entity(given.author_id));
  for (const { creator_id } of given.itemCreators ?? [])
    relate('made by', entities.entity(creator_id));
  for (const { ability_id, note } of given.entity.abilities ?? [])
    relate('has the ability', entities.ofType('ability', ability_id), {
      note: entities.html.markdown(note),
    });
  for (const { family_id } of given.characterFamilies ?? [])
    relate('member', entities.ofType('family', family_id));
  for (const { race_id } of given.characterRaces ?? [])
    relate('one of', entities.ofType('race', race_id));
  for (const { organisation_id, role } of given.organisationMemberships ?? [])
    relate('member', entities.ofType('organisation', organisation_id), {
      note: escapeMarkdown(role ?? ''),
    });
  for (const { target_id, relation, attitude } of given.entity.relationships ?? []) {
    const words = relation?.trim().replace(/\s+/g, ' ') || 'tied to';
    // Kanka's are free words, which must not pass for the types that have a fixed meaning here.
    const type = isBuiltIn(fold(words))
      ? `has the ${fold(words)}`
      : words.slice(0, MAX_TYPE_LENGTH);
    const note = words.length > MAX_TYPE_LENGTH ? escapeMarkdown(words) : '';
    relate(type, entities.entity(target_id), { attitude: attitudeOf(attitude ?? 0), note });
  }
  return { placeId: place?.id, relations: [...relations.values()] };
}
