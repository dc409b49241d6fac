import { isUsed, type Line, type LineType } from '#shared/features/plots/model.ts';

export const CARDS: Record<LineType, { title: string; used?: string; first: string }> = {
  step: {
    title: 'Steps',
    used: 'done',
    first: 'List what the party must do, in order. Players see a step once you reveal it.',
  },
  clock: {
    title: 'Clocks',
    first: 'Name something that is coming, such as “The guards close in”, and fill it as it nears.',
  },
  scene: {
    title: 'Scenes',
    used: 'played',
    first: 'Add the scenes that you expect, in order. Each has room for notes.',
  },
  clue: {
    title: 'Clues',
    used: 'revealed',
    first: 'Write down what the party could learn. One click reveals a clue to the players.',
  },
  task: {
    title: 'Checklist',
    used: 'done',
    first: 'Note what to prepare or remember: a handout, a rule to look up.',
  },
};

export function progressOf(type: LineType, lines: Line[]): string {
  return `${lines.filter(isUsed).length} of ${lines.length} ${CARDS[type].used}`;
}
