/** How one end of a relation feels about the other. */
export const ATTITUDES = ['devoted', 'friendly', 'neutral', 'wary', 'hostile'] as const;
export type Attitude = (typeof ATTITUDES)[number];
