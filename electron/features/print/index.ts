export { compactSheets, filledFields, levelAround, outlineOf, type Outline } from './profile.ts';
export { isWrittenOut } from './written.ts';
