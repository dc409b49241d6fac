export { filledFields, profileOf } from './profile.ts';
