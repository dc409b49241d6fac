export const BAND_TYPES = { household: 'Household', garrison: 'Garrison', cult: 'Cult' };
export type BandType = keyof typeof BAND_TYPES;
