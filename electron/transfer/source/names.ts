export const NOTE_FILE = /\.(?:md|markdown)$/i;
export const CANVAS_FILE = /\.canvas$/i;
export const ROSTER_FILE = /\.(?:csv|tsv|tab|txt|xlsx)$/i;
export const UNIVERSAL_VTT_FILE = /\.(?:dd2|df2|u)vtt$/i;
export const JSON_FILE = /\.json$/i;
export const FOUNDRY_FILE = /(?:^|\/)fvtt-[^/]*\.json$/i;
/** What a Markdown export holds beside its notes. */
export const VAULT_ARCHIVE = 'arbiter.json';
/** And the stamps of the imported notes, whose front matter is left as it was. */
export const VAULT_STAMPS = 'arbiter-notes.json';
export const PICTURE_FILE = /\.(?:png|jpe?g|webp|gif|avif|bmp|svg)$/i;

export const folderOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('/')));
export const baseOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** The name of an imported source, from a prefix such as `vault:Notes/`. */
export const sourceNameOf = (prefix: string): string => prefix.slice(prefix.indexOf(':') + 1, -1);
