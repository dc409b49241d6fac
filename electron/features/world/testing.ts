import { toMerged } from 'es-toolkit';
import { DAY } from '#shared/rules/calendar/units.ts';
import { testCampaign } from '#electron/testing.ts';

/** LIF 230, POW 200, OCC 25, and 110 POW back from a night's sleep. */
const STATS = {
  MI: 50,
  EN: 60,
  AG: 50,
  DX: 50,
  IN: 50,
  RE: 50,
  SP: 50,
  PE: 50,
  LU: 50,
  TL: 30,
  MAS: 60,
};

/** A campaign with a realm at C/O 0 and a hall in it, and short ways to act there. */
export function testWorld(...setUp: Parameters<typeof testCampaign>) {
  const campaign = testCampaign(...setUp);
  const { call, add, get } = campaign;
  const realm = add('realm', 'Mid', { level: 0 });
  const hall = add('place', 'Hall', { placeId: realm });
  const notesOf = (reportId: number) => call('chronicle.notes', { reportId, limit: 1000 }).notes;
  const withSheet = (kind, name: string, sicarius: object, more: object = {}) =>
    add(kind, name, { sheets: { sicarius }, ...more });
  const advance = (seconds: number, more = {}) =>
    notesOf(call('clock.advance', { seconds, ...more }));
  return {
    ...campaign,
    realm,
    hall,
    advance,
    days: (count: number, more = {}) => advance(count * DAY, more),
    now: () => call('campaign.get', {}).now,
    sheet: (id: number) => get(id).sheets.sicarius,
    change: (id: number, patch) => call('sheet.update', { ids: [id], system: 'sicarius', patch }),
    /** Skills are given as ranks, whatever the primary skill comes to. */
    person(name: string, ranks: Record<string, number> = {}, sheet = {}, more = {}) {
      const entries = Object.entries(ranks);
      const skills = Object.fromEntries(entries.map(([skill, bought]) => [skill, { bought }]));
      const overrides = Object.fromEntries(entries.map(([skill, rank]) => [`rank.${skill}`, rank]));
      return withSheet(
        'npc',
        name,
        toMerged({ stats: STATS, powRoll: 50, skills, overrides }, sheet),
        { placeId: hall, ...more },
      );
    },
    item: (name: string, sheet: object, placeId = hall) =>
      withSheet('item', name, sheet, { placeId }),
    spell: (name: string, design: object) => withSheet('spell', name, design),
    plan(deed: string, actorId: number, given = {}) {
      const form = call('deed.plan', { deed: `sicarius.${deed}`, actorId, given });
      return {
        ...form,
        values: Object.fromEntries(form.figures.map(({ label, value }) => [label, value])),
      };
    },
    /** With exactly these dice. Gives what the report says. */
    act(deed: string, actorId: number, given: object, rolls: number[]) {
      const reportId = campaign.performWith(`sicarius.${deed}`, actorId, given, rolls);
      return notesOf(reportId)
        .map(({ text }) => text)
        .join(' ');
    },
  };
}
