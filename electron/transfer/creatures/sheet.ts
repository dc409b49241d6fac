// Writes a creature to a sheet of the d20 system.
import { maxBy, once, pickBy } from 'es-toolkit';
import { type Kind, KINDS } from '#shared/model/kinds.ts';
import { MAX_TEXT, type OwnField, parseDefinition } from '#shared/ownSystems/definition.ts';
import { keyIn, Reading } from '#shared/ownSystems/reading.ts';
import { type Layout, Rulebook } from '#shared/ownSystems/rulebook.ts';
import { misfit, type OwnSheet, ownSheet, type Stored } from '#shared/ownSystems/sheetData.ts';
import { d20 } from '#shared/ownSystems/starters/d20.ts';
import { parseOrRefuse } from '#shared/refusal.ts';
import { Charts } from '#shared/rules/chart.ts';
import { appendRow } from '#shared/rules/rows.ts';
import { matchKey } from '#shared/text/fold.ts';
import type { BatchBuilder } from '../batch/builder.ts';
import { type ImportTask, tried } from '../reading.ts';
import { ABILITY_IDS, type Creature, SKILLS } from './creature.ts';
import { attackIn, limitIn, saveIn, timesIn } from './prose.ts';

const SHEET = 'creature';
/** Without all of these, a formula would pass off a starting value as the creature's own. */
const NEEDED = [...ABILITY_IDS, 'ac', 'hp', 'rating'];
const PIECE = new RegExp(`[^]{1,${MAX_TEXT / 2}}`, 'gu');

/** Sheets are written for the starter, whose ids a campaign's copy keeps through any edit. */
const starter = once(() => new Rulebook(parseDefinition(d20)));

type Cells = Record<string, Stored | undefined>;

class SheetWriter {
  readonly data: OwnSheet;
  readonly #creature: Creature;
  readonly #layout = starter().layoutOf('character', SHEET) as Layout;
  /** What the source gives for formulas, by the keys of their figures. */
  readonly #printed: Record<string, number> = {};
  readonly #details: Creature['details'];

  constructor(creature: Creature) {
    const isWhole =
      creature.isFifthEdition && NEEDED.every((id) => creature.values[id] !== undefined);
    this.data = ownSheet.parse({ sheet: SHEET, ...(isWhole ? {} : { onlyStated: true }) });
    [this.#creature, this.#details] = [creature, [...creature.details]];
  }

  #number = (id: string): number => Number(this.#creature.values[id] ?? 0);
  #modifier = (id: string): number => Math.floor((this.#number(id) - 10) / 2);
  #proficiency = (): number =>
    this.#number('proficiency') || 2 + Math.floor((Math.max(1, this.#number('rating')) - 1) / 4);

  values(): void {
    for (const [id, value] of Object.entries(this.#creature.values)) {
      const field = this.#layout.byId.get(id);
      if (value === undefined || value === '') continue;
      if (field?.type === 'formula' || field?.type === 'pool') this.#printed[id] = Number(value);
      else if (field && !misfit(field, value)) this.data.values[id] = value;
      else {
        this.#details.push({ name: field?.label ?? id, text: String(value) });
        if (NEEDED.includes(id)) this.data.onlyStated = true;
      }
    }
    if (this.data.onlyStated) return;
    for (const id of ABILITY_IDS)
      if (
        this.#number(`${id}Save`) === this.#modifier(id) + this.#proficiency() &&
        `${id}Save` in this.#printed
      )
        this.data.values[`${id}Trained`] = true;
  }

  /** A cell that its column cannot hold is dropped, since the row's text says it too. */
  #row(listId: string, { text = '', ...cells }: Cells, printed: Record<string, number> = {}): void {
    const list = this.#layout.byId.get(listId) as OwnField & { type: 'list' };
    const [first, ...further] = (text as string).match(PIECE) ?? [];
    const fitting = pickBy({ ...cells, text: first }, (value, id) =>
      list.columns.some(
        (column) => column.id === id && value !== undefined && !misfit(column, value),
      ),
    );
    const rows = (this.data.lists[listId] ??= {});
    appendRow<{ order: number }>(rows, fitting);
    for (const [id, value] of Object.entries(printed))
      this.#printed[`${listId}.${Object.keys(rows).at(-1)}.${id}`] = value;
    for (const more of further)
      this.#row(listId === 'attacks' ? 'actions' : listId, {
        name: `${cells.name as string}, continued`,
        text: more,
      });
  }

  /** The cells from which fifth-edition arithmetic works a row out. */
  #basis = (cells: Cells): Cells => (this.data.onlyStated ? {} : cells);

  lists(): void {
    const { skills, resistances, features } = this.#creature;
    for (const { name, bonus } of skills) {
      const [, known = name, ability = 'int'] =
        SKILLS.find((skill) => matchKey(skill[1]) === matchKey(name)) ?? [];
      const training = bonus >= this.#modifier(ability) + 2 * this.#proficiency() ? 2 : 1;
      this.#row('skills', { name: known, ...this.#basis({ ability, training }) }, { bonus });
    }
    for (const resistance of resistances) this.#row('resistances', resistance);

    const read = features.map(({ list, name, text, withSecrets }) => ({
      list,
      cells: { ...limitIn(name), text },
      whole: withSecrets ?? text,
      attack: list === 'actions' ? attackIn(withSecrets ?? text) : undefined,
    }));
    const times = timesIn(
      read.find(({ cells }) => /^multiattack/i.test(cells.name))?.whole ?? '',
      read.flatMap(({ attack, cells }) => (attack ? cells.name : [])),
    );
    for (const { list, cells, whole, attack } of read) {
      if (whole !== cells.text) this.#row('secrets', { name: cells.name, text: whole });
      if (!attack) {
        this.#row(list, { ...cells, ...saveIn(cells.text) });
        continue;
      }
      const { toHit, damageBonus } = attack;
      const ability = maxBy(
        ABILITY_IDS,
        (id) =>
          Number(this.#modifier(id) === damageBonus) +
          2 * Number(this.#modifier(id) + this.#proficiency() === toHit),
      );
      const multiattack = times.get(cells.name);
      this.#row(
        'attacks',
        { ...cells, ...attack.cells, ...this.#basis({ ability }), multiattack },
        { toHit, damageBonus },
      );
    }
    for (const { name, text } of this.#details) this.#row('details', { name, text });
  }

  /** A number that the sheet's formula gives anyway is left to it, so that it explains itself and follows an edit. */
  settle(book: Rulebook): void {
    const printed = this.#printed;
    this.data.printed = printed;
    if (this.data.onlyStated || !book.layoutOf('character', SHEET)) return;
    const data = {
      ...this.data,
      printed: pickBy(printed, (_, id) => id === 'proficiency') as typeof printed,
    };
    const around = { charts: new Charts(), level: null };
    const [bare, reading] = [{ ...data, printed: {} }, data].map(
      (one) => new Reading(book, { subject: 'character', data: one, around }),
    ) as [Reading, Reading];
    for (const field of reading.layout.fields) {
      const places =
        field.type === 'list'
          ? reading.rows(field).flatMap((row) => field.columns.map((column) => ({ column, row })))
          : [{ column: field, row: undefined }];
      for (const { column, row } of places) {
        const key = keyIn(column, row);
        if (
          key in printed &&
          (key === 'proficiency' ? bare : reading).figure(column, row).value === printed[key]
        )
          delete printed[key];
      }
    }
  }
}

/** Gives entries of a batch their sheets. The first brings the system along, if the campaign lacks it. */
export class CreatureSheets {
  readonly #task: ImportTask;
  readonly #builder: BatchBuilder;

  constructor(task: ImportTask, builder: BatchBuilder) {
    [this.#task, this.#builder] = [task, builder];
  }

  readonly #book = once((): Rulebook => {
    const stored = this.#task.store.value<string>(
      'SELECT definition FROM own_systems WHERE id = ?',
      d20.id,
    );
    if (stored) return new Rulebook(parseDefinition(JSON.parse(stored)));
    this.#builder.add('own_systems', {
      id: d20.id,
      definition: JSON.stringify(starter().definition),
    });
    return starter();
  });

  /** False if the entry cannot have the sheet. */
  add(id: number, { name, kind }: { name: string; kind: Kind }, creature: Creature): boolean {
    if (KINDS[kind].subject !== 'character') return false;
    const [refusal, data] = tried(() => {
      const writer = new SheetWriter(creature);
      writer.values();
      writer.lists();
      writer.settle(this.#book());
      return JSON.stringify(parseOrRefuse(ownSheet, writer.data));
    });
    if (refusal) this.#task.report.first.say(`${name} gets no sheet. ${refusal.message}`);
    else this.#builder.add('sheets', { entry_id: id, system: d20.id, data });
    return !refusal;
  }
}
