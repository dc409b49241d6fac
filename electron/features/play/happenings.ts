// Which writes go into the log, and in what words.
import type { CampaignCommand, Output, Parsed } from '#shared/contract/index.ts';
import type { LoggedRoll } from '#shared/features/dice/commands.ts';
import type { Happening } from '#shared/features/play/commands.ts';
import { PLAIN_SYSTEM } from '#shared/rules/encounter/plainSheet.ts';
import type { Figure } from '#shared/rules/figure.ts';
import type { TableResult } from '#shared/rules/dice/table.ts';
import { type Rolled, shownBy } from '#shared/rules/world/roller.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import { formatSpan } from '#shared/text/spans.ts';
import { asRead } from '#electron/core/entries/linkNames.ts';
import { describeAll, requireRef, requireRows } from '#electron/core/entries/read.ts';
import type { Write } from '#electron/core/feature.ts';
import { LISTED, type Store } from '#electron/core/file/store.ts';
import { entriesChanged, keysTouched } from '#electron/core/journal/touched.ts';
import { requireLine } from '#electron/features/plots/index.ts';
import { appendToLog } from './log.ts';
import { poolChanges } from './pools.ts';

/** The chronicle has the whole of a long report. */
const MAX_DETAILS = 6;

function happening(
  type: Happening['type'],
  text: string,
  details: string[] = [],
  figures: Figure[] = [],
): Happening {
  return { type, text, detail: details.join('\n'), figures };
}

function rolled({ formula, hidden, results }: LoggedRoll): Happening[] {
  return results.map(({ who, total, working, verdict }) => {
    const outcome = verdict
      ? `, ${verdict.success ? 'a success' : 'a failure'} by ${formatNumber(Math.abs(verdict.margin))}`
      : '';
    const text = `${who ? `${who} rolls` : 'Rolled'} ${formula}: ${formatNumber(total)}${outcome}`;
    const against = verdict ? ` against ${formatNumber(verdict.target)}` : '';
    return happening('roll', text, [`${working}${against}${hidden ? ', hidden' : ''}`]);
  });
}

export function tableResults(store: Store, name: string, results: TableResult[]): Happening[] {
  return results.map(({ text, steps: [first] }) =>
    happening(
      'roll',
      `${name}: ${asRead(store, text).trim()}`,
      first && [`${first.total} on ${first.formula}`],
    ),
  );
}

function reported(store: Store, id: number, type: 'deed' | 'time'): Happening[] {
  const report = store.row<{ label: string; span: number; dice: string }>(
    'SELECT label, until - at AS span, dice FROM reports WHERE id = ?',
    id,
  );
  if (!report) return [];
  const dice = (JSON.parse(report.dice) as Rolled[])
    .slice(0, MAX_DETAILS)
    .map((one) => `${one.label} ${shownBy(one)}`);
  const notes = store.values<string>(
    `SELECT iif(instr(text, e.name) = 0, e.name || ': ', '') || text
     FROM report_notes n LEFT JOIN entries e ON e.id = about_id
     WHERE report_id = ? ORDER BY decision IS NULL, n.id LIMIT ${MAX_DETAILS}`,
    id,
  );
  const text = type === 'time' ? `Time passes: ${formatSpan(report.span)}` : report.label;
  return [happening(type, text, dice.length > 0 ? [dice.join(', '), ...notes] : notes)];
}

function blows(store: Store): Happening[] {
  return store
    .rows<{ text: string; figures: string }>(
      `SELECT text, figures FROM encounter_lines WHERE id IN ${LISTED} ORDER BY id`,
      JSON.stringify(keysTouched(store, 'encounter_lines').flat()),
    )
    .map(({ text, figures }) => happening('blow', text, [], JSON.parse(figures)));
}

function revealed(store: Store): Happening[] {
  const rows = requireRows(store, entriesChanged(store, 'visibility')).filter(
    ({ visibility }) => visibility === 'players',
  );
  if (rows.length === 0) return [];
  const names =
    rows.length > MAX_DETAILS ? describeAll(rows) : rows.map(({ name }) => name).join(', ');
  return [happening('reveal', `Revealed: ${names}`)];
}

function plotMoved(store: Store, { id, set }: Parsed<'plotLine.update'>): Happening[] {
  if (keysTouched(store, 'plot_lines').length === 0) return [];
  const { type, text, filled, segments } = requireLine(store, id);
  const words = asRead(store, text).trim();
  if (set.visibility === 'players') return [happening('reveal', `Revealed: ${words}`)];
  if (set.filled !== undefined) return [happening('story', `${words}: ${filled} of ${segments}`)];
  if (!set.done || type === 'task') return [];
  return [happening('story', `${type === 'scene' ? 'Scene played' : 'Done'}: ${words}`)];
}

function poolsChanged(store: Store, id: number, system: string): Happening[] {
  return poolChanges(store, id, system).map((text) => happening('pool', text));
}

const fightLine = (store: Store, id: number, what: string): Happening =>
  happening('fight', `${requireRef(store, id).name} ${what}`);

const begun = (store: Store, id: number): Happening[] => [
  fightLine(store, id, 'begins'),
  ...blows(store),
];

type Teller<Input, Value> = (store: Store, write: Write<Input, Value>) => Happening[];

const TELLERS: { [Name in CampaignCommand]?: Teller<Parsed<Name>, Output<Name>> } = {
  'dice.roll': (_, { value }) => rolled(value),
  'deed.perform': (store, { value }) =>
    'reportId' in value ? reported(store, value.reportId, 'deed') : [],
  'clock.advance': (store, { value }) => reported(store, value, 'time'),
  'entry.reveal': revealed,
  'folder.reveal': revealed,
  'screen.show': revealed,
  'screen.showClue': (store, { input: { id } }) =>
    plotMoved(store, { id, set: { visibility: 'players' } }),
  'plotLine.update': (store, { input }) => plotMoved(store, input),
  'stage.improvise': (store, { value }) => [
    happening('story', `${requireRef(store, value).name} turns up`),
  ],
  'encounter.start': (store, { input }) => begun(store, input.id),
  'block.fight': (store, { value }) => begun(store, value),
  'encounter.move': blows,
  'token.move': blows,
  'encounter.end': (store, { input }) => [...blows(store), fightLine(store, input.id, 'ends')],
  // A change to many sheets at once is housekeeping.
  'sheet.update': (store, { input: { ids, system } }) =>
    ids.length === 1 ? ids.flatMap((id) => poolsChanged(store, id, system)) : [],
  'plainSheet.update': (store, { input }) => poolsChanged(store, input.id, PLAIN_SYSTEM),
  'combatant.add': blows,
  'npc.addToFight': blows,
  'combatant.update': blows,
  'combatant.remove': blows,
};

export function logWrite(store: Store, write: Write): void {
  const teller = TELLERS[write.command as CampaignCommand] as Teller<unknown, unknown> | undefined;
  if (teller) appendToLog(store, () => teller(store, write));
}
