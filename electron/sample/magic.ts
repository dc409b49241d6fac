import type { Patch } from '#shared/model/patch.ts';
import { HOUR } from '#shared/rules/calendar/units.ts';
import { Charts } from '#shared/rules/chart.ts';
import {
  type Design,
  spellSheet,
  suggestFoundation,
} from '#shared/rules/systems/sicarius/sheets/spell.ts';
import type { SampleFiller } from './filler.ts';

const SPELLS: [name: string, about: string, effects: string[], more: Partial<Design>][] = [
  [
    'Slap of Air',
    'The first thing that the Kiln teaches, and the first that it forbids indoors.',
    ['Omnis Vis: Repel'],
    { range: '20 feet', multiplier: 2, use: 'damage' },
  ],
  [
    'Kiln Mitts',
    'A skin of still air. Meant for handling crucibles.',
    ['Omnis Vis: Minor Control'],
    { multiplier: 2, duration: '10 minutes', use: 'shielding' },
  ],
  [
    'Coal from Nowhere',
    'Something very hot arrives where the caster is looking.',
    ['Omnis Vis: Summon'],
    { range: '5 feet', multiplier: 3, use: 'burn' },
  ],
  [
    'Sky Hammer',
    'Lightning, asked nicely. More than one person can pay for.',
    ['Omnis Vis: Summon', 'Omnis Vis: Shape', 'Omnis Vis: Minor Control'],
    { range: '100 yards', multiplier: 6, use: 'damage' },
  ],
  [
    'Close the Wound',
    'Aldous learned it for bee stings.',
    ['Corpus: Healing'],
    { multiplier: 1, use: 'healing' },
  ],
  [
    'Post Haste',
    'A minute in which everyone else dawdles.',
    ['Tempus: Haste'],
    { multiplier: 3, duration: '1 minute', use: 'haste' },
  ],
];

function designOf(effects: string[], more: Partial<Design>): Design {
  const design = spellSheet.parse({
    ...more,
    effects: Object.fromEntries(effects.map((id) => [id, true])),
  });
  return { ...design, foundation: suggestFoundation(design, new Charts()) };
}

export const addMagic: SampleFiller = ({ campaign, create, idOf }) => {
  const { now } = campaign.call('campaign.get', {});
  const change = (name: string, patch: Patch): unknown =>
    campaign.call('sheet.update', { ids: [idOf(name)], system: 'sicarius', patch });
  const each = (value: unknown, ...spells: string[]): Patch =>
    Object.fromEntries(spells.map((name) => [idOf(name), value]));

  create(
    SPELLS.map(([name, body, effects, more]) => ({
      kind: 'spell',
      name,
      body,
      sheets: { sicarius: designOf(effects, more) },
    })),
  );
  const making = {
    makerId: idOf('Ilsabet Orrow'),
    invested: 2400,
    sourceId: idOf('The Long Kiln'),
  };
  const glow = {
    ...designOf(['Omnis Vis: Summon'], { area: '5 feet', duration: '1 hour' }),
    name: 'Small Dawn',
    source: 'regenerating',
    making,
  };
  create([
    {
      kind: 'item',
      name: 'Scorched Primer',
      body: 'The Kiln’s first-year book. Overdue by eleven years.',
      placeId: idOf('Sabeth Orrow'),
      sheets: {
        sicarius: { grimoire: each(true, 'Slap of Air', 'Kiln Mitts', 'Coal from Nowhere') },
      },
    },
    {
      kind: 'item',
      name: 'Surveyor’s Lamp',
      body: 'Ordered for Lanternless, and on the bench now. Advance the clock to see it filled.',
      placeId: idOf('The Long Kiln'),
      sheets: { sicarius: { webs: { web1: glow } } },
    },
  ]);

  change('Sabeth Orrow', {
    spells: {
      ...each({}, 'Slap of Air', 'Kiln Mitts'),
      ...each({ shelved: true }, 'Coal from Nowhere'),
    },
    links: { [idOf('Ilsabet Orrow')]: 60 },
    routine: { practises: 'Omnis Vis' },
  });
  change('Aldous Corvane', { spells: each({}, 'Close the Wound') });
  change('Nyeshan Neverborn', { spells: each({}, 'Post Haste') });
  change('Ilsabet Orrow', {
    spells: each({}, 'Sky Hammer', 'Kiln Mitts'),
    routine: { sleep: 12, itemId: idOf('Surveyor’s Lamp') },
  });
  change('Cinder Okonne', { routine: { itemId: idOf('Surveyor’s Lamp') } });
  change('The Long Kiln', { source: { size: 2000, perDay: 300 } });
  change('Pell Tansy', { lost: { LIF: 46 }, wounds: { bone: 12 }, routine: { trains: 'AG' } });
  const circle = {
    rune: 'Unity',
    makerId: idOf('Verity Plimsoll'),
    feet: 30,
    margin: 18,
    pool: 90,
    dailyPow: 16,
    renewsAt: now + 20 * HOUR,
  };
  change('Brine Gate', { wards: { gate: circle } });
  campaign.call('entry.update', {
    id: idOf('Tessaly'),
    set: { details: { drift: { toward: 0, days: 120 } } },
  });
};
