import { IconTopologyStar3 } from '@tabler/icons-react';
import { CHARACTERS } from '../../shared/model/kinds.ts';
import { RELATIONS } from '../../shared/model/relations.ts';
import type { Feature } from '../features/feature.ts';
import { Members } from './Members.tsx';
import { RELATIONSHIPS } from './paths.ts';
import { PlayerMembers, PlayerRelations } from './PlayerTies.tsx';
import { Ranks } from './Ranks.tsx';
import { Relations } from './Relations.tsx';
import { RelationshipsScreen } from './RelationshipsScreen.tsx';
import './ties.css';
import { Ties } from './Ties.tsx';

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
