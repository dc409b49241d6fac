export { OpenDecisions } from './OpenDecisions.tsx';
export { BookedReport, DiceList, ReportView } from './ReportView.tsx';
