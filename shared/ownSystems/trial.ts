// Tries a deed on a sample sheet, in a world of two: the sample, and a copy of it to aim at.
import { KIND_IDS, KINDS, type Subject } from '#shared/model/kinds.ts';
import { refusalOf } from '#shared/refusal.ts';
import type { Charts } from '#shared/rules/chart.ts';
import type { DieSource } from '#shared/rules/dice/random.ts';
import type { Figure } from '#shared/rules/figure.ts';
import type { Deed, Plan } from '#shared/rules/world/deed.ts';
import type { Control, Earlier } from '#shared/rules/world/questions.ts';
import { QuietRoller } from '#shared/rules/world/roller.ts';
import type { Note, World, WorldEntry } from '#shared/rules/world/world.ts';
import type { SheetDefinition } from './definition.ts';
import { type OwnSheet, ownSheet } from './sheetData.ts';

export interface Sample {
  data: OwnSheet;
  subject: Subject;
  level: number;
  charts: Charts;
}

export interface Trial {
  /** Its questions by their keys, but for those that ask for entries. */
  controls: [key: string, control: Control][];
  figures: Figure[];
  /** Why it cannot be done. */
  obstacle?: string;
  /** Gives what happened, and the sample as it is afterwards. */
  perform?(die: DieSource): { notes: Note[]; data: OwnSheet };
}

function entryOf(id: number, name: string, subject: Subject | undefined): WorldEntry {
  const kind = KIND_IDS.find((one) => KINDS[one].subject === subject) ?? 'npc';
  return { id, name, kind, details: {}, placeId: null, realmId: null, originId: null };
}

/** `aimedAt` is the sheet of its target. One that is not the sample's own is blank. */
export function tryDeed(
  deed: Deed,
  { data, subject, level, charts }: Sample,
  given: Earlier,
  aimedAt?: SheetDefinition,
): Trial {
  const own = structuredClone(data);
  const other =
    aimedAt?.id === data.sheet ? structuredClone(data) : ownSheet.parse({ sheet: aimedAt?.id });
  const [actor, target] = [entryOf(1, 'Sample', subject), entryOf(2, 'Target', aimedAt?.for[0])];
  const notes: Note[] = [];
  const world = {
    now: 0,
    charts,
    level: () => level,
    find: (id) => [actor, target].find((entry) => entry.id === id),
    hasSheet: () => true,
    sheet: <Data>(id: number) => (id === actor.id ? own : other) as Data,
    contents: () => [],
    tell: (note) => void notes.push(typeof note === 'string' ? { text: note } : note),
    pass() {},
  } as Partial<World> as World;

  const controls: Trial['controls'] = [];
  let plan = undefined as Plan | undefined;
  const obstacle = refusalOf(() => {
    const [answers, typed]: [Earlier, Earlier] = [{}, { ...given, target: [target.id] }];
    for (const [key, question] of Object.entries(deed.questions)) {
      const { answer, control } = question.ask(typed[key], { world, actor }, answers);
      answers[key] = answer;
      if (control && control.type !== 'entries') controls.push([key, control]);
    }
    plan = deed.plan({ world, actor }, answers);
  });
  if (!plan) return { controls, figures: [], obstacle };
  return {
    controls,
    figures: plan.figures,
    perform(die) {
      plan?.perform(new QuietRoller(die));
      return { notes, data: own };
    },
  };
}
