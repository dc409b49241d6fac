export const MR = { label: 'MR', title: 'Magick Resistance' };
export const FP = { label: 'FP', title: 'Fatigue Points' };
export const TSC = { label: 'TSC', title: 'Total Success Chance' };
