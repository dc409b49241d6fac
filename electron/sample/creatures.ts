import { Charts } from '#shared/rules/chart.ts';
import { generateNpcs, type Npc } from '#shared/rules/systems/sicarius/generator/generate.ts';
import type { SampleFiller } from './filler.ts';

const CREATURES = [
  {
    name: 'Queenswood grey',
    species: 'Wolf',
    body: 'They follow the caravans for the salt that falls from the carts, in packs of 2d4.\n\nA carter who spills a handful at dusk is left alone.',
  },
  {
    name: 'Seam-runner',
    species: 'Rift hound',
    body: 'It has as many legs as it needs, and comes through wherever a realm wears thin.\n\n> [!secret] Why now\n> The crack in [[The Warden Stone]] draws them. One more arrives at each full moon.',
  },
  {
    name: 'Tally keeper',
    species: 'Lattice warden',
    body: 'A walking frame of brass rods from [[The Plumb Line]]. It counts whoever enters a room, and lets no more than that number leave.',
  },
];

export const addCreatures: SampleFiller = ({ create }) => {
  const charts = new Charts();
  create(
    CREATURES.map(({ name, species, body }) => {
      const options = {
        count: 1,
        seed: 1,
        species,
        youngest: 10,
        oldest: 10,
        competence: 'Capable',
      } as const;
      const [{ sheet }] = generateNpcs(options, { charts, realm: {} }) as [Npc];
      return { kind: 'creature', name, body, sheets: { sicarius: sheet } };
    }),
  );
};
