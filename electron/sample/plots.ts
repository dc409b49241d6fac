import type { Input } from '#shared/contract/index.ts';
import type { LineParts } from '#shared/features/plots/commands.ts';
import type { LineType } from '#shared/features/plots/model.ts';
import type { SampleFiller, Sample } from './filler.ts';

type SampleLine = [type: LineType, text: string, parts?: LineParts];

const revealed = { visibility: 'players' } as const;
const done = { done: true };

function addLines({ campaign }: Sample, entryId: number, lines: SampleLine[]): void {
  for (const [type, text, parts] of lines)
    campaign.call('plotLine.add', { ...parts, entryId, type, text });
}

function addMoves({ campaign, idOf }: Sample): void {
  const [stone, fens] = [idOf('Who cracked the Warden Stone?'), idOf('Keep the peace in the fens')];
  const firstClock = (id: number): { lineId: number } => ({
    lineId: campaign.call('quest.get', { id }).clocks[0]?.id ?? 0,
  });
  const move = (cause: Input<'move.add'>['cause'], realm: string, amount: number): number =>
    campaign.call('move.add', { cause, realmId: idOf(realm), amount });
  move(firstClock(stone), 'Tessaly', 9);
  move({ questId: stone, end: 'done' }, 'Tessaly', -8);
  move(firstClock(fens), 'Marrowfen', -5);
}

function addQuests(sample: Sample): void {
  const { campaign, create, idOf } = sample;
  const quest = (name: string, at: string, body: string, lines: SampleLine[]): number => {
    const known = lines.some(([, , parts]) => parts?.visibility);
    create([{ kind: 'quest', name, body, placeId: idOf(at), ...(known && revealed) }]);
    addLines(sample, idOf(name), lines);
    return idOf(name);
  };
  quest(
    'Who cracked the Warden Stone?',
    'Tessaly',
    'The crown will pay four hundred for a name, and twice that for proof.\n\n> [!secret]\n> The queen has guessed, and hopes to be shown wrong.',
    [
      ['step', 'Take the commission', { ...revealed, ...done }],
      ['step', 'Ask the old guard what he heard that night', { ...revealed, ...done }],
      ['step', 'Find the carter who served the veiled lady', revealed],
      ['step', 'Trace the hammer to Tobiah Orrow’s counter'],
      ['step', 'Face Odile Corvane, with or without her mother'],
      ['clock', 'Tessaly slides into Chaos', { ...revealed, segments: 8, filled: 5 }],
      ['clock', 'Odile learns that she is hunted', { segments: 4, filled: 1 }],
    ],
  );
  quest(
    'Keep the peace in the fens',
    'Marrowfen',
    'The Wardens drive posts; the fens pull them up.',
    [
      ['step', 'Find a pilot to Stiltmarket', { ...revealed, ...done }],
      ['step', 'Bring both sides to the Slack Water Inn', revealed],
      ['step', 'Stop Constant Plimsoll from sending for the Auditor'],
      ['clock', 'The Wardens lose patience', { ...revealed, segments: 6, filled: 2 }],
    ],
  );
  quest('The torn page', 'The Heron and Lamp', 'Offer this when the party wants a change of air.', [
    ['step', 'Win Ysanne Drover’s trust'],
    ['step', 'Borrow the Pilot’s Glass'],
    ['step', 'Measure the level of Lanternless'],
    ['clock', 'Marguerite Vetch gets there first', { segments: 10 }],
  ]);
  const id = quest('Clear the cellar', 'The Heron and Lamp', 'A week’s board, for one wet night.', [
    ['step', 'Find what has been eating the salt', { ...revealed, ...done }],
    ['step', 'Persuade it to leave', { ...revealed, ...done }],
  ]);
  campaign.call('quest.update', { id, set: { status: 'done' } });
  addMoves(sample);
}

function addSessions(sample: Sample): void {
  const { campaign, create, idOf } = sample;
  const link = (name: string): string => `[[#${idOf(name)}]]`;
  const about = (name: string): LineParts => ({ aboutId: idOf(name) });
  const session = (name: string, cast: string[], lines: SampleLine[], known = false): number => {
    create([{ kind: 'session', name, ...(known && revealed) }]);
    campaign.call('cast.add', { id: idOf(name), memberIds: cast.map(idOf) });
    addLines(sample, idOf(name), lines);
    return idOf(name);
  };

  const first = session(
    'Session 1: Salt in the beer',
    ['Goodwife Tansy', 'Old Gudgeon', 'Captain Ansel Pike', 'Marguerite Vetch'],
    [
      [
        'scene',
        'A commission over supper',
        {
          ...done,
          notes: `${link('Captain Ansel Pike')} brings the purse, and will not sit down.`,
        },
      ],
      [
        'scene',
        'Forty years on guard',
        {
          ...done,
          notes: `${link('Old Gudgeon')} talks after the third mug, and sleeps after the fifth.`,
        },
      ],
      [
        'scene',
        'The corner room',
        {
          notes: `${link('Marguerite Vetch')} is out. Her trunk is not locked, which should worry them.`,
        },
      ],
      [
        'clue',
        'The Stone rang once, as if tapped with something small.',
        { ...revealed, ...about('Old Gudgeon') },
      ],
      [
        'clue',
        'A veiled lady hired a carter, and paid in new coin.',
        { ...revealed, ...about('Korrak Flintback') },
      ],
      [
        'clue',
        'Somebody changed the guard roster on the night of the crack.',
        about('Captain Ansel Pike'),
      ],
      ['task', 'Print the character sheets', done],
      ['task', 'Sketch the crack in the Stone as a handout'],
    ],
    true,
  );
  const recap = `The party took the crown’s purse at ${link('The Heron and Lamp')} and spent some of it on ${link('Old Gudgeon')}, who remembers **one clear note** and no footsteps. They leave for ${link('Brine Gate')} at dawn.\n\n> [!secret]\n> Tibby asked about the veil in front of the whole taproom. Word will reach the palace.`;
  campaign.call('session.update', { id: first, set: { date: '2026-12-18', recap } });

  const second = session(
    'Session 2: The carter’s load',
    ['Korrak Flintback', 'Urga Flintback', 'Verity Plimsoll', 'Brine Gate'],
    [
      [
        'scene',
        'Toll at Brine Gate',
        { notes: `${link('Urga Flintback')} wants a favour before anyone talks to her son.` },
      ],
      [
        'scene',
        'What Korrak carried',
        { notes: `${link('Korrak Flintback')} runs if he is accused, and talks if he is fed.` },
      ],
      ['clue', 'The crate held a wedge of the Stone itself.', about('Korrak Flintback')],
      ['clue', 'The flaw was opened by a Web of Guild make.', about('Mason’s Regret')],
      ['task', 'Work out Korrak’s chances in a chase', done],
      ['task', 'Choose a voice for Urga'],
    ],
  );
  campaign.call('session.update', { id: second, set: { date: '2027-01-15' } });
  campaign.call('session.carryOver', { id: first });
}

export const addPlots: SampleFiller = (sample) => {
  addQuests(sample);
  addSessions(sample);
};
