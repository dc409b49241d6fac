/** How many names one call of `link.resolve` takes. */
export const MAX_NAMES_TO_RESOLVE = 10_000;
