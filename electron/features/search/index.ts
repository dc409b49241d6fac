export { matchTerms, MAX_LINKED_NAMES, prefixTerm, typedOrLinked } from './terms.ts';
