import { pickBy } from 'es-toolkit';
import { DAY } from '#shared/rules/calendar/units.ts';
import type { Figure } from '#shared/rules/figure.ts';
import type { Section, BlockContext, Stat } from '#shared/rules/statBlock.ts';
import { inOrder } from '#shared/rules/rows.ts';
import { columnsIn, describeBy, findings, namesIn } from '#shared/rules/sheetParts.ts';
import type { SheetType } from '#shared/rules/system.ts';
import { whenDue } from '#shared/rules/world/clock.ts';
import { group } from './deedParts.ts';
import { BREWING_DAYS, grimoire } from './crafts.ts';
import {
  dosesLeft,
  dosesOf,
  holdsSpells,
  spellsOf,
  STATE_NAMES,
  type Work,
  WORK_NAMES,
  workFaults,
  workFigures,
  workSheet,
} from './work.ts';

/** When a potion is done, or a stored spell is gone. */
export function dueAt({ type, state, madeAt, ML }: Work): number | undefined {
  if (madeAt === undefined) return undefined;
  if (type === 'potion' && state === 'brewing') return madeAt + BREWING_DAYS * DAY;
  return type === 'stored' && state === 'ready' ? madeAt + ML * DAY : undefined;
}

const clock = whenDue(dueAt, (work, { world, self }) => {
  const brewed = work.type === 'potion';
  work.state = brewed ? 'ready' : 'spent';
  const text = brewed ? `${self.name} is brewed.` : `The spell in ${self.name} has faded away.`;
  world.tell({ text, about: self.id });
});

function particulars(work: Work): Stat[] {
  const own: Record<Work['type'], Record<string, string | number>> = {
    potion: {},
    scroll: { 'Trigger phrase': work.phrase },
    text: { Mode: work.mode },
    grimoire: {},
    treatise: { Mode: work.mode, Method: work.method, 'Base MR': work.baseMR },
    stored: { Trigger: work.condition, TSC: work.TSC },
  };
  return Object.entries(own[work.type]).map(([label, value]) => ({
    label,
    value: value === '' ? undefined : value,
  }));
}

function blocks(work: Work, context: BlockContext): Section[] {
  const demons = work.type === 'grimoire' ? inOrder(work.demons).map(([, demon]) => demon) : [];
  const doses = work.type === 'potion' && work.state === 'ready' ? dosesOf(work) : undefined;
  return [
    {
      title: 'Pools',
      pools: doses
        ? [{ label: 'Doses', full: doses, left: dosesLeft(work), spentAt: ['dosesSpent'] }]
        : [],
    },
    {
      title: WORK_NAMES[work.type],
      values: [
        { label: 'State', value: STATE_NAMES[work.state] },
        ...Object.values(workFigures(work)).map((result) => ({
          label: result.label,
          value: typeof result.value === 'string' ? result.value : (result as Figure),
        })),
        ...particulars(work),
        { label: 'Maker', value: work.makerId && context.entry(work.makerId)?.name },
      ],
    },
    {
      title: 'Spells',
      columns: ['Spell', 'Method', { label: 'Resistance', short: 'MR' }],
      rows: holdsSpells(work.type)
        ? spellsOf(work).map(({ name, method, MR }) => [name, method, MR])
        : [],
    },
    {
      title: 'Demons',
      columns: ['Demon', 'Pages'],
      rows: demons.map(({ name, rank }) => [name, grimoire.run({ demon: rank }).pages]),
    },
    {
      title: 'Research',
      secret: true,
      values: demons.map(({ name, research }) => ({ label: name, value: research })),
    },
  ];
}

export const workSheetType: SheetType<Work> = {
  schema: workSheet,
  clock,
  statBlock: blocks,
  describe: describeBy({
    type: 'the type',
    state: 'the state',
    makerId: 'the maker',
    madeAt: 'the date',
    spells: 'the spells',
    dosesSpent: 'the doses',
    phrase: 'the trigger phrase',
    mode: 'the Mode',
    method: 'the Method',
    baseMR: 'the base MR',
    demons: 'the demons',
    pounds: 'the weight',
    condition: 'the trigger',
    armed: 'the trigger',
  }),
  text: (work) => [
    work.phrase,
    work.condition,
    work.mode,
    work.method,
    ...namesIn(work.spells, work.demons),
  ],
  figures: (work) =>
    pickBy(workFigures(work), ({ value }) => typeof value === 'number') as Record<string, Figure>,
  values: ({ type, state }) => ({ type: WORK_NAMES[type], state: STATE_NAMES[state] }),
  columns: columnsIn(group, {
    type: { label: 'Work of magick', type: 'text' },
    state: { label: 'State of the work', type: 'text' },
  }),
  audit: {
    check: (work) =>
      findings({ 'Impossible works of magick': work.state === 'ready' ? workFaults(work) : [] }),
  },
  renumber(work, newId) {
    work.makerId &&= newId(work.makerId);
  },
};
