export { addRow, saveRow, takenNames } from './rows.ts';
