export { compactSheets, filledFields, levelAround, profileOf } from './profile.ts';
