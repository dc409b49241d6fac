import type { EntryDraft } from '#shared/model/entry.ts';
import { birthForAge, parseDate } from '#shared/rules/calendar/date.ts';
import { DAY, HOUR } from '#shared/rules/calendar/units.ts';
import { Charts } from '#shared/rules/chart.ts';
import type { CharacterSheet } from '#shared/rules/systems/sicarius/sheets/character.ts';
import { HUMAN } from '#shared/rules/systems/sicarius/charts/characters.ts';
import {
  generateNpcs,
  generatorOptions,
  type Npc,
} from '#shared/rules/systems/sicarius/generator/generate.ts';
import { makerFrom } from '#shared/rules/systems/sicarius/item/forge.ts';
import type { Campaign } from '#electron/core/campaign.ts';
import { addGuide } from './guide.ts';
import { ITEMS, type SampleItem } from './items.ts';
import { PEOPLE, type SamplePerson } from './people.ts';
import { addTime } from './time.ts';
import { addBoards } from './boards.ts';
import { addMaps } from './maps.ts';
import { addRandomTables } from './randomTables.ts';
import { addRelations } from './relations.ts';
import { addPlots } from './plots.ts';
import { addWriting } from './writing.ts';
import { BANDS, REALMS, TODAY } from './world.ts';
import { addMagic } from './magic.ts';
import { addCharts } from './charts.ts';
import { addSystems } from './systems.ts';
import { addAnima } from './anima.ts';
import { addEncounters } from './encounters.ts';
import { addCreatures } from './creatures.ts';
import { addPlay } from './play.ts';
import { addStories } from './stories.ts';
import { addPictures } from './pictures/add.ts';
import { addFolders } from './folders.ts';

const charts = new Charts();
const now = parseDate(TODAY);

type IdOf = (name: string) => number;

function sheetFor(person: SamplePerson): CharacterSheet {
  const options = generatorOptions.parse({
    count: 1,
    seed: PEOPLE.indexOf(person) + 1,
    species: person.species ?? HUMAN,
    background: person.background,
    youngest: person.age,
    oldest: person.age,
    competence: person.mastered ? 'Green' : 'Capable',
  });
  const realm = { techLevel: REALMS.find(({ name }) => name === person.born)?.techLevel };
  const [{ sheet }] = generateNpcs(options, { charts, realm }) as [Npc];
  // Their arms are the story's own items, or follow from the skills mastered below.
  delete sheet.gear;
  for (const [skill, level] of Object.entries(person.mastered ?? {})) {
    const bought = sheet.skills[skill]?.bought ?? 0;
    if (level > bought) sheet.skills[skill] = { ...sheet.skills[skill], gained: level - bought };
    sheet.stats.IN = Math.max(sheet.stats.IN ?? 0, level - 10);
  }
  return sheet;
}

function personDraft(person: SamplePerson, idOf: IdOf): EntryDraft {
  const daysSinceBirthday = (PEOPLE.indexOf(person) * 83) % 365;
  return {
    kind: person.player ? 'pc' : 'npc',
    name: person.name,
    aliases: person.aliases,
    tags: person.tags,
    body: person.about,
    visibility: person.player || person.tags?.includes('inn') ? 'players' : 'hidden',
    placeId: idOf(person.at),
    originId: idOf(person.born),
    details: { bornAt: birthForAge(person.age, now) - daysSinceBirthday * DAY },
    fields: person.player
      ? [{ name: 'Owes the inn', value: `${(person.age % 7) + 2} crowns`, visibility: 'players' }]
      : [],
    sheets: { sicarius: sheetFor(person) },
  };
}

function itemDraft({ name, at, about, webs, multi }: SampleItem, idOf: IdOf): EntryDraft {
  const designs = webs.map((web, order) => {
    const person = PEOPLE.find((candidate) => candidate.name === web.maker);
    const maker = person && makerFrom(idOf(person.name), person.name, sheetFor(person), charts);
    const effects = Object.fromEntries(web.effects.map((effect) => [effect, true]));
    return [`web${order + 1}`, { ...web, order, effects, maker }];
  });
  return {
    kind: 'item',
    name,
    body: about,
    placeId: idOf(at),
    sheets: { sicarius: { multi, webs: Object.fromEntries(designs) } },
  };
}

/** Builds the sample through the commands that any script could use. */
export function fillSample(campaign: Campaign): void {
  const ids = new Map<string, number>();
  const idOf: IdOf = (name) => ids.get(name) ?? Number.NaN;
  const create = (entries: EntryDraft[]): void => {
    for (const [index, id] of campaign.call('entry.create', { entries }).entries())
      ids.set(entries[index]?.name ?? '', id);
  };

  campaign.call('campaign.update', { set: { now } });
  create(
    REALMS.map(({ name, about, techLevel, hours, ledger }) => ({
      kind: 'realm',
      name,
      body: about,
      visibility: ledger.length > 0 ? 'players' : 'hidden',
      details: { techLevel, dayLength: hours && hours * HOUR },
    })),
  );
  for (const { name, ledger } of REALMS) {
    for (const [date, level, reason] of ledger) {
      campaign.call('realm.changeLevel', { id: idOf(name), at: parseDate(date), level, reason });
    }
  }
  create(
    REALMS.flatMap((realm) =>
      realm.places.map((name) => ({
        kind: 'place',
        name,
        placeId: idOf(realm.name),
        visibility: 'players',
      })),
    ),
  );
  create(
    BANDS.map(({ kind, name, at, about }) => ({ kind, name, body: about, placeId: idOf(at) })),
  );
  create(PEOPLE.map((person) => personDraft(person, idOf)));
  for (const { name, bands = [], parents = [], partner } of PEOPLE) {
    const relate = (type: 'member' | 'parent' | 'partner', others: string[]): void => {
      for (const other of others)
        campaign.call('relation.add', { ids: [idOf(name)], type, otherId: idOf(other) });
    };
    relate('member', bands);
    relate('parent', parents);
    relate('partner', partner ? [partner] : []);
  }
  create(ITEMS.map((item) => itemDraft(item, idOf)));
  for (const add of [
    addTime,
    addRelations,
    addMaps,
    addRandomTables,
    addPlots,
    addBoards,
    addWriting,
    addMagic,
    addCharts,
    addSystems,
    addAnima,
    addEncounters,
    addCreatures,
    addPlay,
    addStories,
    addPictures,
    addFolders,
    addGuide,
  ])
    add({ campaign, create, idOf });
  campaign.call('view.save', {
    name: 'Occultists',
    layout: {
      query: {
        list: 'roster',
        filters: [{ key: 'sicarius.OCC', min: 36 }],
        sort: { key: 'sicarius.OCC', descending: true },
      },
      columns: [
        'realm',
        'sicarius.background',
        'sicarius.POW',
        'sicarius.OCC',
        'sicarius.rank.Web',
        'sicarius.rank.Meditate',
      ],
    },
  });
}
