import { countOf } from '#shared/text/numbers.ts';
import type { Ref, Visibility } from '#shared/model/entry.ts';

export const MAX_LINES = 200;
export const MAX_CAST = 200;
export const SEGMENTS = { min: 2, max: 12, standard: 6 };

export const QUEST_STATUSES = {
  open: 'Open',
  paused: 'Paused',
  done: 'Done',
  failed: 'Failed',
  abandoned: 'Abandoned',
};
export type QuestStatus = keyof typeof QUEST_STATUSES;

export const SESSION_STATUSES = { planned: 'Planned', played: 'Played' };
export type SessionStatus = keyof typeof SESSION_STATUSES;

export type LineType = 'step' | 'clock' | 'scene' | 'clue' | 'task';

interface LineTypeInfo {
  noun: string;
  owner: 'quest' | 'session';
  /** What such a line holds beside its text. */
  parts: ('notes' | 'done' | 'visibility' | 'segments' | 'filled' | 'aboutId')[];
}

export const LINE_TYPES: Record<LineType, LineTypeInfo> = {
  step: { noun: 'step', owner: 'quest', parts: ['done', 'visibility'] },
  clock: { noun: 'clock', owner: 'quest', parts: ['segments', 'filled', 'visibility'] },
  scene: { noun: 'scene', owner: 'session', parts: ['notes', 'done'] },
  clue: { noun: 'clue', owner: 'session', parts: ['aboutId', 'visibility'] },
  task: { noun: 'checklist item', owner: 'session', parts: ['done'] },
};

/** A step, clock, scene, clue or checklist item. Parts that its type lacks keep their defaults. */
export interface Line {
  id: number;
  type: LineType;
  text: string;
  /** The text with its links spelled out. */
  plain: string;
  notes: string;
  done: boolean;
  visibility: Visibility;
  segments: number;
  filled: number;
  about: Ref | null;
  /** The game session that last handed it on. */
  carriedFrom: Ref | null;
}

export interface Quest {
  id: number;
  name: string;
  status: QuestStatus;
  steps: Line[];
  clocks: Line[];
}

export interface SessionHead {
  id: number;
  name: string;
  status: SessionStatus;
  /** A day of the real world, as YYYY-MM-DD. */
  date: string | null;
}

export interface GameSession extends SessionHead {
  recap: string;
  scenes: Line[];
  clues: Line[];
  tasks: Line[];
  cast: Ref[];
  /** Where unused lines would go. Null when carrying over would make a new game session. */
  next: SessionHead | null;
}

/** A clue is used by revealing it, and any other line by ticking it. */
export const isUsed = (line: Line): boolean =>
  line.type === 'clue' ? line.visibility === 'players' : line.done;

export function unusedLines({ scenes, clues, tasks }: GameSession): Line[] {
  return [...scenes, ...clues, ...tasks].filter((line) => !isUsed(line));
}

/** "2 scenes, 1 clue". */
export function describeLines(lines: Line[]): string {
  return Object.entries(LINE_TYPES)
    .flatMap(([type, { noun }]) => {
      const count = lines.filter((line) => line.type === type).length;
      return count > 0 ? countOf(count, noun) : [];
    })
    .join(', ');
}

const MAX_TITLE_LENGTH = 60;

/** A line's text, short enough to stand in a label. */
export function titleOf({ text, plain = text }: { text: string; plain?: string }): string {
  const letters = Array.from(plain.replace(/\s+/g, ' '));
  return letters.length > MAX_TITLE_LENGTH
    ? `${letters.slice(0, MAX_TITLE_LENGTH).join('').trimEnd()}…`
    : letters.join('');
}

/** "Session 4: The ford" is followed by "Session 5", and "The ford" by "After The ford". */
export function followingName(name: string): string {
  const [, prefix, number] = /^([^\d:]{0,60})(\d{1,6})(?=$|\s*:|\.\s|\s+[–—-])/.exec(name) ?? [];
  if (!number) return `After ${titleOf({ text: name })}`;
  return `${prefix}${String(Number(number) + 1).padStart(number.length, '0')}`;
}
