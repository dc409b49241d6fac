export const MAX_FILE_BYTES = 300 * 2 ** 20;
export const MAX_PICTURE_BYTES = 25 * 2 ** 20;
export const MAX_MAP_BYTES = 250 * 2 ** 20;
export const MAX_MAP_SIDE = 16_000;
export const SVG = 'image/svg+xml';

/** How a file is shown. Any other can only be saved. */
export type FileView = 'picture' | 'pdf' | 'audio' | 'video' | 'other';

/** What an entry of the kind "file" holds. */
export interface AttachedFile {
  hash: string;
  /** In lower case, without its dot. It is kept apart from the name, which the user may change. */
  extension: string;
  bytes: number;
  view: FileView;
}

const EXTENSIONS: [FileView, RegExp][] = [
  ['pdf', /^pdf$/],
  ['audio', /^(?:mp3|wav|ogg|oga|opus|flac|m4a|aac|weba)$/],
  ['video', /^(?:mp4|m4v|webm|ogv|mov|mkv)$/],
];

/** A picture is known by its content, whatever its name says. */
export function viewOf(mediaType: string, extension: string): FileView {
  if (mediaType.startsWith('image/')) return 'picture';
  return EXTENSIONS.find(([, pattern]) => pattern.test(extension))?.[0] ?? 'other';
}

export const extensionOf = (name: string): string =>
  /.\.([a-z\d]{1,16})$/i.exec(name)?.[1]?.toLowerCase() ?? '';

/** The name under which a file is saved. */
export const withExtension = (name: string, extension: string): string =>
  !extension || extensionOf(name) === extension ? name : `${name}.${extension}`;

/** The page of a PDF that a link names, as in `[[Atlas.pdf#page=3]]`. Takes the anchor or its key. */
export const pageIn = (anchor = ''): number | undefined =>
  Number(/^page[=-](\d+)/.exec(anchor)?.[1]) || undefined;
