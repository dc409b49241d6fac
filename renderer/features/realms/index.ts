export { RealmDetails, RealmLedger, RealmLevelCard } from './RealmSections.tsx';
