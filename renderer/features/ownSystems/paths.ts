export const BUILDER_ROUTE = '/systems/:id/:pane?/:sheet?';

export const builderPath = (...parts: [id: string, pane?: string, sheet?: string]): string =>
  ['/systems', ...parts].filter(Boolean).join('/');
