import { lapsing } from '#shared/rules/lapsing.ts';
import type { Roll, Section } from '#shared/rules/statBlock.ts';
import { inOrder } from '#shared/rules/rows.ts';
import {
  columnsIn,
  describeBy,
  findings,
  numbersInCsv,
  rekeyed,
} from '#shared/rules/sheetParts.ts';
import type { SheetType } from '#shared/rules/system.ts';
import { keysOf } from '#shared/values.ts';
import { describeHold, holdsOn } from './harm.ts';
import {
  type Book,
  bookSheet,
  group,
  type RealmSheet,
  realmSheet,
  type Sorcerer,
  sorcererSheet,
  type Spell,
} from './sheets.ts';
import { describeSpell, energyOf, POWERS } from './spell.ts';
import { castRoll } from './cast.ts';

const TRAITS = {
  intuition: 'Intuition',
  defiance: 'Defiance',
  willpower: 'Willpower',
  mostEnergy: 'Most energy',
};

const spellBlock = ({ spells }: Book, rollOf?: (id: string, spell: Spell) => Roll): Section => ({
  title: 'Energy spells',
  columns: ['Spell', 'Power', 'Energy', 'Effect'],
  rows: inOrder(spells).map(([id, spell]) => [
    { name: spell.name, roll: rollOf?.(id, spell) },
    POWERS[spell.power].name,
    energyOf(spell),
    [describeSpell(spell), spell.description].filter(Boolean).join('. '),
  ]),
});

const withSpells = {
  describe: describeBy({
    spells: 'the spells',
    mostEnergy: 'the most energy',
    running: 'the running spells',
  }),
  text: ({ spells }: Book) =>
    Object.values(spells).flatMap(({ name, description }) => [name, description]),
  figures: ({ spells }: Book) =>
    Object.fromEntries(
      Object.entries(spells).map(([id, spell]) => [`${id}.energy`, energyOf(spell)]),
    ),
};

const spellsColumn = { label: 'Spells', title: 'Energy spells' };

export const bookSheetType: SheetType<Book> = {
  ...withSpells,
  schema: bookSheet,
  values: ({ spells }) => ({ spells: Object.keys(spells).length }),
  columns: columnsIn(group, { spells: spellsColumn }),
  statBlock: (book) => [spellBlock(book)],
};

export function tooCostly({ spells, mostEnergy = Infinity }: Sorcerer): string[] {
  return inOrder(spells).flatMap(([, spell]) => {
    const { value } = energyOf(spell);
    return value > mostEnergy
      ? `${spell.name} takes ${value} energy of at most ${mostEnergy}.`
      : [];
  });
}

function conditionBlocks(sorcerer: Sorcerer): Section[] {
  const { health, damage } = sorcerer;
  const pools =
    health === undefined
      ? []
      : [
          {
            label: 'Health',
            full: health,
            left: health - damage,
            least: -999,
            spentAt: ['damage'],
          },
        ];
  const hindrances = holdsOn(sorcerer).map(describeHold);
  if (health === undefined && damage > 0) hindrances.unshift(`Damage ${damage}`);
  return [
    { title: 'Pools', pools: pools.map((pool) => ({ ...pool, tone: 'life' })) },
    { title: 'Condition', chips: hindrances.map((text) => ({ text, bad: true })) },
  ];
}

export const sorcererSheetType: SheetType<Sorcerer> = {
  ...withSpells,
  schema: sorcererSheet,
  values: ({ intuition, defiance, spells }) => ({
    intuition,
    defiance,
    spells: Object.keys(spells).length,
  }),
  columns: columnsIn(group, {
    intuition: { label: 'Intuition' },
    defiance: { label: 'Defiance' },
    spells: spellsColumn,
  }),
  csv: numbersInCsv(sorcererSheet, {
    intuition: 'Sorcerer Intuition',
    defiance: 'Sorcerer Defiance',
    willpower: 'Sorcerer Willpower',
  }),
  clock: lapsing(
    ({ running }: Sorcerer) => running,
    ({ name, hold }, { self }) =>
      hold ? `${self.name} is free of ${name}.` : `${name}, cast by ${self.name}, ends.`,
  ),
  audit: { check: (sorcerer) => findings({ 'Spells out of reach': tooCostly(sorcerer) }) },
  statBlock: (sorcerer, { id }) => [
    ...conditionBlocks(sorcerer),
    {
      title: 'Running',
      secret: true,
      chips: inOrder(sorcerer.running).flatMap(([, { name, hold }]) =>
        hold ? [] : { text: name },
      ),
    },
    {
      title: 'Sorcerer',
      scores: true,
      values: keysOf(TRAITS).map((key) => ({
        label: TRAITS[key],
        value: sorcerer[key],
        path: [key],
      })),
    },
    // What a spell is rolled against is for the game master to say.
    spellBlock(sorcerer, (rowId, spell) => ({ ...castRoll(id, rowId, spell), asks: true })),
  ],
};

export const realmSheetType: SheetType<RealmSheet> = {
  schema: realmSheet,
  statBlock: ({ portals }, { entry }) => [
    {
      title: 'Portals opened here',
      columns: ['To', 'Spaces', 'Defiance'],
      rows: inOrder(portals).flatMap(([, { toId, spaces, defiance }]) => {
        const to = entry(toId);
        return to ? [[{ name: to.name, entryId: to.id }, spaces, defiance]] : [];
      }),
    },
  ],
  describe: describeBy({ distances: 'a distance', portals: 'the portals' }),
  clock: lapsing(
    ({ portals }: RealmSheet) => portals,
    ({ toId }, { world, self }) =>
      `The portal from ${self.name} to ${world.find(toId)?.name ?? 'a lost realm'} closes.`,
  ),
  renumber(sheet, newId) {
    sheet.distances = rekeyed(sheet.distances, newId);
    for (const [id, portal] of Object.entries(sheet.portals)) {
      const toId = newId(portal.toId);
      if (toId) portal.toId = toId;
      else delete sheet.portals[id];
    }
  },
};
