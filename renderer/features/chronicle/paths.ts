export const CHRONICLE_PATH = '/chronicle';
