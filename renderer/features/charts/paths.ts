export const CHARTS_PATH = '/charts';
export const chartPath = (id: string): string => `${CHARTS_PATH}/${id}`;
