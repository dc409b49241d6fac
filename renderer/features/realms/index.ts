export { RealmDetails, RealmSections } from './RealmSections.tsx';
