export { NewButtons } from './NewButtons.tsx';
export { templatePath, useOwnKind, useTemplates } from './templates.ts';
