/** A copy. A slice keeps its whole text in memory, and `structuredClone` gives a string back as it is. */
export const detached = (slice: string): string => JSON.parse(JSON.stringify(slice));
