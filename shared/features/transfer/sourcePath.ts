export const CALENDARIUM_FILE = '.obsidian/plugins/calendarium/data.json';
export const LEAFLET_FILE = '.obsidian/plugins/obsidian-leaflet-plugin/data.json';
export const BESTIARY_FILE = '.obsidian/plugins/obsidian-5e-statblocks/data.json';
const PLUGIN_FILES = [CALENDARIUM_FILE, LEAFLET_FILE, BESTIARY_FILE];

/** A user may keep these in their vault. Only SQLite may open a live campaign. */
const CAMPAIGN_OR_BACKUPS = /\.arbiter(?:-journal)?$|\.arbiter\.backups(?:\/|$)/i;

/** Campaigns, and hidden files and folders such as `.git` and `.trash`, are no part of a source. */
export function isSourcePath(path: string): boolean {
  if (CAMPAIGN_OR_BACKUPS.test(path)) return false;
  const [hidden] = /(?<=^|\/)(?:\.|__MACOSX(?:\/|$)).*/s.exec(path) ?? [];
  return hidden === undefined || PLUGIN_FILES.some((file) => `${file}/`.startsWith(`${hidden}/`));
}
