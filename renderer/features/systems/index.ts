export { SystemSections } from './SystemSections.tsx';
export { RealmSystems } from './RealmSystems.tsx';
