export { SystemSections } from './SystemSections.tsx';
