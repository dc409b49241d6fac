import { isUsed, type Line, type LineType } from '#shared/features/plots/model.ts';

interface LineCard {
  title: string;
  used?: string;
  first: string;
  /** It is not what the page is for, so it is not drawn while it is empty. */
  isOptional?: boolean;
}

export const CARDS: Record<LineType, LineCard> = {
  step: {
    title: 'Steps',
    used: 'done',
    first: 'List what the party must do, in order. Players see a step once you reveal it.',
  },
  clock: {
    title: 'Clocks',
    isOptional: true,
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
    isOptional: true,
    used: 'done',
    first: 'Note what to prepare or remember: a handout, a rule to look up.',
  },
};

export function progressOf(type: LineType, lines: Line[]): string {
  return `${lines.filter(isUsed).length} of ${lines.length} ${CARDS[type].used}`;
}
