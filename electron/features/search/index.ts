export { matchTerms, MAX_LINKED_NAMES, prefixTerm, typedOrLinked } from './search.ts';
