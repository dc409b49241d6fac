import type { z } from 'zod';
import type { Scene } from './questions.ts';

/** A question about an entry that takes more than its own sheet to answer. It changes nothing. */
export interface Inquiry<Given = unknown, Answer = unknown> {
  /** Starts with the id of its system and a full stop. */
  id: string;
  input: z.ZodType<Given>;
  answer(scene: Scene, given: Given): Answer;
}
