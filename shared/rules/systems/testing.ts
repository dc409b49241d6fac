// Imported by tests and scripts that want every rule system at hand from the start.
import { loadSystems, offerSystems } from '#shared/rules/loadedSystems.ts';
import { systemRegistry } from './registry.ts';

offerSystems(systemRegistry);
await loadSystems();
