import { randomInt } from 'node:crypto';
import { isEqual, range, zip } from 'es-toolkit';
import type { npcCommands } from '#shared/features/npcs/commands.ts';
import { KINDS } from '#shared/model/kinds.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { ageAt } from '#shared/rules/calendar/date.ts';
import { Dice } from '#shared/rules/dice/random.ts';
import { findMode } from '#shared/rules/encounter/modes.ts';
import { createEntry } from '#electron/core/entries/create.ts';
import { describeAll, readEntry, requireLive } from '#electron/core/entries/read.ts';
import { requireSheetType, writeSheet } from '#electron/core/entries/sheets.ts';
import { done, type HandlersOf } from '#electron/core/handler.ts';
import { campaignCalendar } from '#electron/core/settings/calendars.ts';
import { campaignNow } from '#electron/core/settings/clock.ts';
import { encounterHandlers } from '#electron/features/encounters/index.ts';
import { relationHandlers } from '#electron/features/relations/index.ts';
import { rollBand } from './bands.ts';
import { Locals } from './locals.ts';

export const npcHandlers: HandlersOf<typeof npcCommands> = {
  'npc.spellbook': ({ store }, { system }) => new Locals(store, null, system).spellbook.sheets(),

  'npc.add'({ store, each }, { system, people }) {
    const { spellbook } = new Locals(store, null, system);
    const ids: number[] = [];
    each('Creating entries', people, ({ entry, spells }) => {
      const sheet = spellbook.teach({ sheet: entry.sheets?.[system] ?? {}, spells });
      ids.push(createEntry(store, { ...entry, sheets: { ...entry.sheets, [system]: sheet } }));
    });
    return { value: ids, label: `Create ${describeAll(people.map(({ entry }) => entry))}` };
  },

  'npc.fillIn'({ store }, { id, system, seed }) {
    const entry = readEntry(store, requireLive(store, id).id);
    if (KINDS[entry.kind].subject !== 'character')
      throw new Refusal(`${entry.name} is not a character.`);
    const { generator, setting, spellbook } = new Locals(store, id, system);
    const { schema } = requireSheetType(system, entry);
    const typed = parseOrRefuse(schema, entry.sheets[system] ?? {});
    const [{ bornAt }, now] = [entry.details, campaignNow(store)];
    const age =
      bornAt === undefined || bornAt > now
        ? undefined
        : ageAt(bornAt, now, campaignCalendar(store));
    const sheet = spellbook.teach(generator.fillIn(seed, setting, typed, age));
    if (isEqual(sheet, typed)) throw new Refusal(`The sheet of ${entry.name} has no blank left.`);
    writeSheet(store, id, system, parseOrRefuse(schema, sheet));
    return done(`Fill in the sheet of ${entry.name}`);
  },

  'npc.addToFight'(context, { species, seed = randomInt(2 ** 31), ...wanted }) {
    const { mode, realm } = encounterHandlers['encounter.get'](context, wanted);
    const { generator, setting } = new Locals(context.store, realm?.id, findMode(mode).system);
    const known = generator.species(setting.charts);
    if (!known.includes(species)) throw new Refusal(`There is no species named ${species}.`);
    const dice = new Dice(seed);
    const sheets = range(wanted.copies).map(() =>
      generator.fighter(dice.roll(2 ** 31), setting, species),
    );
    return encounterHandlers['combatant.add'](context, { ...wanted, name: species, sheets });
  },

  'band.preview': ({ store }, options) =>
    rollBand(new Locals(store, options.placeId), options).band,

  'band.add'(context, options) {
    const { store } = context;
    const [locals, dice] = [new Locals(store, options.placeId), new Dice(options.seed)];
    const { band, people } = rollBand(locals, options);
    const { name = band.name, placeId, type } = options;
    const fields = [{ name: 'Wants', value: band.wants }];
    const id = createEntry(store, { kind: 'faction', name, placeId, tags: [type], fields });
    const rankIds = band.ranks.map(
      (rank) => relationHandlers['rank.add'](context, { entryId: id, name: rank }).value,
    );
    const ids = zip(people, band.members).map(([person, { wants, rank }]) => {
      const member = locals.add(dice, person, wants);
      const membership = { type: 'member', otherId: id, rankId: rankIds[band.ranks.indexOf(rank)] };
      relationHandlers['relation.add'](context, { ids: [member], ...membership });
      return member;
    });
    for (const { from, to, ...relation } of band.relations) {
      const ends = { ids: [ids[from] as number], otherId: ids[to] as number };
      relationHandlers['relation.add'](context, { ...ends, ...relation });
    }
    return { value: id, label: `Generate ${name}` };
  },
};
