export const CALCULATORS_PATH = '/calculators';

export const calculatorPath = (rule: string): string => `${CALCULATORS_PATH}/${rule}`;
