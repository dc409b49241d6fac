import { IconTopologyStar3 } from '@tabler/icons-react';
import { RELATIONS } from '#shared/features/relations/model.ts';
import type { Feature } from '#renderer/core/feature.ts';
import { RELATIONSHIPS } from './paths.ts';
import './relations.css';
import { onDemand } from '#renderer/ui/onDemand.tsx';

const BANDS = RELATIONS.member.to;

export const relationFeature: Feature = {
  screens: [
    {
      path: RELATIONSHIPS,
      title: 'Relationships',
      under: 'people',
      icon: IconTopologyStar3,
      Screen: onDemand(async () => (await import('./RelationshipsScreen.tsx')).RelationshipsScreen),
    },
  ],
  sections: [
    {
      slot: 'main',
      kinds: BANDS,
      Section: onDemand(async () => (await import('./Members.tsx')).Members),
    },
    { slot: 'main', Section: onDemand(async () => (await import('./Relations.tsx')).Relations) },
    {
      slot: 'side',
      kinds: BANDS,
      Section: onDemand(async () => (await import('./Ranks.tsx')).Ranks),
    },
  ],
  playerSections: [
    {
      kinds: BANDS,
      Section: onDemand(async () => (await import('./PlayerRelations.tsx')).PlayerMembers),
    },
    { Section: onDemand(async () => (await import('./PlayerRelations.tsx')).PlayerRelations) },
  ],
};
