export { OpenDecisions } from './OpenDecisions.tsx';
export { DiceList, ReportView } from './ReportView.tsx';
