export const RELATIONSHIPS = '/relationships';

export type View = 'graph' | 'family';

export const viewPath = (view: View, id: number): string => `${RELATIONSHIPS}/${view}/${id}`;
