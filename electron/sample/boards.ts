import type { CardType } from '#shared/features/boards/model.ts';
import { writeLink } from '#shared/markdown/links.ts';
import type { SampleFiller } from './filler.ts';

const NAME = 'The Warden Stone mystery';

export const addBoards: SampleFiller = ({ campaign, create, idOf }) => {
  create([
    {
      kind: 'board',
      name: NAME,
      body: 'What the party has pieced together.\n\n> [!secret] View this as players. Hidden entries and secret words drop out, with their arrows.',
      visibility: 'players',
    },
  ]);
  const boardId = idOf(NAME);
  const add = (type: CardType, text: string, box: number[], color?: string): number => {
    const [x = 0, y = 0, width = 220, height = 64] = box;
    return campaign.call('card.add', { boardId, type, text, x, y, width, height, color });
  };
  const entry = (name: string, ...box: number[]): number =>
    add('file', writeLink({ id: idOf(name) }), box);

  add('group', 'Clues', [-20, -20, 280, 370], '3');
  const lady = add('text', '**A veiled lady** hired a cart that night.', [0, 0, 240, 90]);
  const hammer = add(
    'text',
    '**A new hammer** lay in the grass. %%It was never paid for.%%',
    [0, 210, 240, 120],
  );
  const quest = entry('Who cracked the Warden Stone?', 400, 130, 220, 76);
  const odile = entry('Odile Corvane', 400, -40);
  const smith = entry('Tobiah Orrow', 400, 290);
  const house = entry('House Corvane', 740, -40);
  const arrows: [number, number, string][] = [
    [lady, quest, 'seen near it'],
    [hammer, quest, 'fits the crack'],
    [lady, odile, '%%is really%%'],
    [smith, hammer, '%%sold%%'],
    [odile, house, 'belongs to'],
  ];
  for (const [from, to, label] of arrows) campaign.call('arrow.add', { from, to, label });
};
