import { navigate } from 'wouter/use-hash-location';
import { call } from '#renderer/core/connection.ts';
import type { Feature } from '#renderer/core/feature.ts';
import { tell } from '#renderer/core/writes.ts';
import { entryPath } from '#renderer/ui/navigation.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';

export const blockFeature: Feature = {
  sections: [
    {
      slot: 'top',
      Section: onDemand(async () => (await import('./OwnStatBlock.tsx')).OwnStatBlock),
    },
  ],
  textActions: [
    {
      name: 'fight',
      run: async (value) => navigate(entryPath(await call('block.fight', JSON.parse(value)))),
    },
    {
      name: 'rollTable',
      async run(value) {
        const rolls = await call('block.roll', JSON.parse(value));
        tell(rolls.map(({ working, result }) => `${working}: ${result}`).join(' · '));
      },
    },
  ],
};
