import { IconTemplate } from '@tabler/icons-react';
import type { Feature } from '#renderer/core/feature.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';
import { readOptions } from '#renderer/core/reads.ts';
import { KIND_ICONS } from '#renderer/ui/navigation.ts';
import { createFrom, TEMPLATES_PATH, useTemplates } from './templates.ts';

export const templateFeature: Feature = {
  screens: [
    {
      path: TEMPLATES_PATH,
      title: 'Templates',
      icon: IconTemplate,
      under: 'settings',
      about: 'Starting points for new entries, and kinds of your own such as Deity or Ship.',
      Screen: onDemand(async () => (await import('./TemplatesScreen.tsx')).TemplatesScreen),
    },
  ],
  useActions() {
    return useTemplates().map((template) => ({
      label: `New ${template.name}`,
      icon: KIND_ICONS[template.kind],
      run: () => createFrom(template),
    }));
  },
  firstReads: [readOptions('template.list', {})],
};
