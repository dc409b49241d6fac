import { IconTopologyStar3 } from '@tabler/icons-react';
import { CHARACTERS } from '../../shared/model/kinds.ts';
import { RELATIONS } from '../../shared/model/relations.ts';
import type { Feature } from '../features/feature.ts';
import { RELATIONSHIPS } from './paths.ts';
import './ties.css';
import { afterStart } from '../ui/onDemand.tsx';

const Members = afterStart(async () => (await import('./Members.tsx')).Members);
const PlayerMembers = afterStart(async () => (await import('./PlayerTies.tsx')).PlayerMembers);
const PlayerRelations = afterStart(async () => (await import('./PlayerTies.tsx')).PlayerRelations);
const Ranks = afterStart(async () => (await import('./Ranks.tsx')).Ranks);
const Relations = afterStart(async () => (await import('./Relations.tsx')).Relations);
const RelationshipsScreen = afterStart(
  async () => (await import('./RelationshipsScreen.tsx')).RelationshipsScreen,
);
const Ties = afterStart(async () => (await import('./Ties.tsx')).Ties);

const BANDS = RELATIONS.member.to;

export const tieFeature: Feature = {
  screens: [
    {
      path: RELATIONSHIPS,
      title: 'Relationships',
      icon: IconTopologyStar3,
      Screen: RelationshipsScreen,
    },
  ],
  sections: [
    { slot: 'main', kinds: BANDS, Section: Members },
    { slot: 'main', Section: Relations },
    { slot: 'side', kinds: BANDS, Section: Ranks },
    { slot: 'side', kinds: CHARACTERS, Section: Ties },
  ],
  playerSections: [{ kinds: BANDS, Section: PlayerMembers }, { Section: PlayerRelations }],
};
