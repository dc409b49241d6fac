export { KindSelect } from './KindSelect.tsx';
export { NewButtons } from './NewButtons.tsx';
export { templatePath, useKindChoices, useOwnKind, useTemplates } from './templates.ts';
