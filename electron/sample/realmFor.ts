import type { EntryDraft } from '#shared/model/entry.ts';
import type { Sample } from './filler.ts';

/** A list of a sheet, in the order given. */
export function rows(byId: Record<string, object>): Record<string, object> {
  return Object.fromEntries(
    Object.entries(byId).map(([id, row], index) => [id, { ...row, order: index + 1 }]),
  );
}

/** Switches a system on and makes its realm. Gives a way to add entries that have its sheet. */
export function realmFor(
  { campaign, create, idOf }: Sample,
  system: string,
  realm: { name: string; body: string },
): (kind: EntryDraft['kind'], name: string, body: string, sheet: object, at?: string) => void {
  campaign.call('system.switch', { id: system, on: true });
  create([
    {
      kind: 'realm',
      name: realm.name,
      body: realm.body,
      details: { systems: [system] },
    },
  ]);
  return (kind, name, body, sheet, at = realm.name) =>
    create([{ kind, name, body, placeId: idOf(at), sheets: { [system]: { ...sheet } } }]);
}
