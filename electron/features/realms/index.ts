export { forecastOf } from './forecast.ts';
