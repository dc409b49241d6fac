/** Why a backup was made. The key is part of its file's name. */
export const OCCASIONS = {
  opening: 'On opening',
  working: 'While working',
  closing: 'On closing',
  request: 'At your request',
  import: 'Before an import',
  migration: 'Before a change of format',
  restore: 'Before a restore',
  replacement: 'Before the file was replaced from outside',
};
export type Occasion = keyof typeof OCCASIONS;

export interface Backup {
  /** Of its file. */
  name: string;
  /** Real time, in milliseconds since 1970. */
  at: number;
  occasion: Occasion;
  bytes: number;
}
