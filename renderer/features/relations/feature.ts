import { IconTopologyStar3 } from '@tabler/icons-react';
import { CHARACTERS } from '#shared/model/kinds.ts';
import { RELATIONS } from '#shared/features/relations/model.ts';
import type { Feature } from '#renderer/core/feature.ts';
import { RELATIONSHIPS } from './paths.ts';
import './relations.css';
import { afterStart } from '#renderer/ui/afterStart.tsx';

const BANDS = RELATIONS.member.to;

export const relationFeature: Feature = {
  screens: [
    {
      path: RELATIONSHIPS,
      title: 'Relationships',
      icon: IconTopologyStar3,
      Screen: afterStart('RelationshipsScreen'),
    },
  ],
  sections: [
    { slot: 'main', kinds: BANDS, Section: afterStart('Members') },
    { slot: 'main', Section: afterStart('Relations') },
    { slot: 'side', kinds: BANDS, Section: afterStart('Ranks') },
    { slot: 'side', kinds: CHARACTERS, Section: afterStart('Ties') },
  ],
  playerSections: [
    { kinds: BANDS, Section: afterStart('PlayerMembers') },
    { Section: afterStart('PlayerRelations') },
  ],
};
