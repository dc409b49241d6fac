import type { Note } from '#shared/rules/world/world.ts';

const MAX_NOTES = 500;

/** What a deed or an advance has to tell. Every decision is kept, and the first of the other notes. */
export class Notes {
  readonly kept: (Note & { at: number })[] = [];
  omitted = 0;
  decisions = 0;

  /** From here on, only decisions are kept. */
  get isFull(): boolean {
    return this.kept.length - this.decisions >= MAX_NOTES;
  }

  add(note: Note, at: number): void {
    if (note.decision) this.decisions++;
    if (note.decision || !this.isFull) this.kept.push({ ...note, at });
    else this.omitted++;
  }
}
