export { sectionsOf } from './sections.ts';
