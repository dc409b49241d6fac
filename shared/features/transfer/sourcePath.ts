export const CALENDARIUM_FILE = '.obsidian/plugins/calendarium/data.json';
export const LEAFLET_FILE = '.obsidian/plugins/obsidian-leaflet-plugin/data.json';

/** Hidden files and folders, such as `.git` and `.trash`, are no part of a source. */
export function isSourcePath(path: string): boolean {
  const [hidden] = /(?<=^|\/)(?:\.|__MACOSX(?:\/|$)).*/s.exec(path) ?? [];
  return (
    hidden === undefined ||
    [CALENDARIUM_FILE, LEAFLET_FILE].some((file) => `${file}/`.startsWith(`${hidden}/`))
  );
}
