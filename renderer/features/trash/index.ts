export { Residents, tellOfResidents } from './residents.tsx';
