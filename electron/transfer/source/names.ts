export const NOTE_FILE = /\.(?:md|markdown)$/i;
export const ROSTER_FILE = /\.(?:csv|tsv|tab|txt|xlsx)$/i;
export const JSON_FILE = /\.json$/i;
/** What a Markdown export holds beside its notes. */
export const VAULT_ARCHIVE = 'arbiter.json';
export const PICTURE_FILE = /\.(?:png|jpe?g|webp|gif)$/i;
