export { calculatorPath } from './paths.ts';
