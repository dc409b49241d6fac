/** A word of a game, explained for someone who has not read its book. */
export interface GameTerm {
  /** In plain words, as captions spell it. */
  name: string;
  /** The book's abbreviation. */
  short?: string;
  /** One sentence. */
  meaning: string;
  /** Where the book explains it: a section's number, or a heading. */
  section: string;
  /** The name of the rule whose calculator works it out. */
  calculator?: string;
}

/** A table of terms. An abbreviation that the book lacks is ''. */
export function gameTerms(
  rows: [name: string, short: string, section: string, meaning: string, calculator?: string][],
): GameTerm[] {
  return rows.map(([name, short, section, meaning, calculator]) => ({
    name,
    short: short || undefined,
    section,
    meaning,
    calculator,
  }));
}
