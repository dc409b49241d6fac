import type { Kind } from './kinds.ts';

/** The face of an entry without a picture, in a square of 100 units. */
export interface Emblem {
  ground: string;
  fill: string;
  /** An SVG path, which tells the kind. */
  shape: string;
  /** To be written in white at the centre. */
  letter: string;
}

const DISC = 'M50 12a38 38 0 1 0 .01 0z';
const SHIELD = 'M17 15h66v36c0 20-16 31-33 39C33 82 17 71 17 51z';
const PAGE = 'M22 12h40l16 16v60H22z';
const TABLET = 'M15 20h70v60H15z';

const SHAPES: Record<Kind, string> = {
  realm: 'M50 9l36 20v42L50 91 14 71V29z',
  place: 'M17 86V46a33 33 0 0 1 66 0v40z',
  npc: DISC,
  pc: 'M50 8l40 29-15 48H25L10 37z',
  creature: 'M14 10l20 13h32l20-13v48L62 90H38L14 58z',
  item: 'M50 7l43 43-43 43L7 50z',
  spell: 'M50 6l13 13h18v18l13 13-13 13v18H63L50 94 37 81H19V63L6 50l13-13V19h18z',
  faction: SHIELD,
  group: SHIELD,
  note: PAGE,
  quest: 'M21 12h58v78L50 76 21 90z',
  session: 'M34 13h32l21 21v32L66 87H34L13 66V34z',
  encounter: 'M12 12l38 11 38-11-11 38 11 38-38-11-38 11 11-38z',
  map: 'M13 23l25-8 24 8 25-8v62l-25 8-24-8-25 8z',
  board: TABLET,
  table: TABLET,
  file: PAGE,
  custom: 'M18 18h64v64H18z',
};

/** The same name and kind give the same emblem on screen, on paper and on the site. */
export function emblemOf({ name, kind }: { name: string; kind: Kind }): Emblem {
  let hue = 0;
  for (const character of name) hue = (hue * 31 + character.charCodeAt(0) * 47) % 359;
  const [letter = '?'] = /[\p{L}\p{N}]\p{M}*/u.exec(name.replace(/^(the|an?) +(?=\S)/i, '')) ?? [];
  return {
    ground: `oklch(0.33 0.05 ${hue})`,
    fill: `oklch(0.51 0.1 ${hue})`,
    shape: SHAPES[kind],
    letter: letter.toUpperCase(),
  };
}

/** Their picture is the thing itself. A page shows it whole, and is headed by the emblem. */
export const KINDS_SHOWN_WHOLE: Kind[] = ['map', 'file'];
