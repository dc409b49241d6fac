export { asDiceName, offerCheck } from './tray.ts';
