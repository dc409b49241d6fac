export { compactSheets, filledFields, levelAround, outlineOf, type Outline } from './profile.ts';
