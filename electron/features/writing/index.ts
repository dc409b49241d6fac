export { excerptOfLink } from './excerpts.ts';
