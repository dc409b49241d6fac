import { z } from 'zod';
import { byId, nothing, reads, writes } from '#shared/contract/command.ts';
import { readsPicture } from '#shared/contract/entries.ts';
import type { StaticMap } from '#shared/features/maps/commands.ts';
import type { Spot } from '#shared/features/maps/model.ts';
import type { Kind } from '#shared/model/kinds.ts';
import type { StaticText } from '#shared/model/reader.ts';
import type { Sign } from '#shared/rules/encounter/signs.ts';
import { keysOf, rowId } from '#shared/values.ts';
import {
  type Frame,
  type ScreenView,
  type TileContent,
  tileOfMap,
} from '#shared/features/maps/fogCommands.ts';

/** What the game master has put on the player screen. */
export type Exhibit =
  /** The name is there only if players know the entry. */
  | { type: 'picture'; picture: string; name: string | null }
  | {
      type: 'handout';
      kind: Kind;
      name: string;
      /** Only if players know its level. */
      realm: { name: string; level: number } | null;
      picture: string | null;
      body: StaticText;
      fields: { name: string; value: StaticText }[];
    }
  /** `open` is the box around what the fog leaves open. */
  | ({ type: 'map'; view: ScreenView; open: Frame | null; tokens: PlayerToken[] } & StaticMap)
  | { type: 'clue'; text: StaticText };

export interface PlayerFighter {
  name: string;
  kind: Kind;
  picture: string | null;
  acting: boolean;
  out: boolean;
  signs: Sign[];
}

/** Its size is a share of the map's width. */
export type PlayerToken = PlayerFighter & Spot & { size: number };

export interface PlayerTurns {
  when: string;
  /** In the order in which they act. */
  fighters: PlayerFighter[];
}

export interface PlayerRoll {
  total: number;
  /** For a roll against a chance. */
  success?: boolean;
}

/** What can stay on the player screen beside whatever is shown. */
export const FIXTURES = { date: 'the date', turns: 'the turn order', roll: 'the last open roll' };
export type Fixture = keyof typeof FIXTURES;

/** All that the player screen is told. */
export interface PlayerScreen {
  date: { day: string; time: string } | null;
  exhibit: Exhibit | null;
  turns: PlayerTurns | null;
  /** One for each who rolled. */
  roll: PlayerRoll[] | null;
}

export const playerScreenCommands = {
  /** A handout or map is revealed by being shown. A picture gives away nothing else of its entry. */
  'screen.show': writes()(() =>
    z.strictObject({ id: rowId, pictureOnly: z.boolean().default(false) }),
  ),
  /** Also reveals the clue. */
  'screen.showClue': writes()(byId),
  'screen.keep': writes()(() =>
    z.strictObject({ fixture: z.enum(keysOf(FIXTURES)), shown: z.boolean() }),
  ),
  /** Takes down the handout, picture, map or clue. */
  'screen.clear': writes()(nothing),
  /** The combatants of an encounter that the player screen shows as "Unknown 1" and so on, by number. */
  'screen.strangers': reads<Record<number, string>>()(byId),

  'players.screen': reads<PlayerScreen>()(nothing),
  /** Only a picture that is on the player screen now. */
  'players.screenPicture': readsPicture,
  /** Only of the map that is on the player screen now. */
  'players.screenTile': reads<TileContent>()(() => tileOfMap),
};

declare module '#shared/contract/index.ts' {
  interface CommandSets {
    playerScreen: typeof playerScreenCommands;
  }
}
