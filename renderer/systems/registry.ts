import type { OfferedViews } from '#renderer/core/systems.ts';

export const viewRegistry: OfferedViews = {
  sicarius: async () => (await import('./sicarius/index.ts')).sicariusFeature,
  chivalry: async () => (await import('./chivalry/index.ts')).chivalryFeature,
  solar: async () => (await import('./solar/index.ts')).solarFeature,
  energy: async () => (await import('./energy/index.ts')).energyFeature,
  anima: async () => (await import('./anima/index.ts')).animaFeature,
};
