import { omit } from 'es-toolkit';
import { columnsIn, findings, namesIn } from '#shared/rules/sheetParts.ts';
import type { SheetType } from '#shared/rules/system.ts';
import type { Values } from '#shared/model/list.ts';
import { describePart } from '../sheetParts.ts';
import { artifactFigures, artifactWarnings, presenceNow, rankName } from './artifact.ts';
import { itemClock } from './clock.ts';
import {
  demonFigures,
  demonWarnings,
  exoFigures,
  forgingFigures,
  mechaFigures,
  mechaWarnings,
} from './gear.ts';
import { itemBlocks } from './statBlock.ts';
import { itemSheet, type ItemSheet } from './sheet.ts';
import { wornWarnings } from './worn.ts';

function valuesOf(sheet: ItemSheet): Values {
  const { artifact, demonic, exo, mecha } = sheet;
  return {
    presence: presenceNow(sheet).value,
    rank: artifact && rankName(artifact),
    pp: artifact && artifactFigures(sheet, artifact).pp.value,
    demonLevel: demonic && demonFigures(demonic).level.value,
    fusion: exo?.fusion,
    mechaLevel: mecha?.level,
  };
}

export const itemSheetType: SheetType<ItemSheet> = {
  schema: itemSheet,
  describe: (path) =>
    path[0] === 'demonic' ? 'the demon' : path[0] === 'exo' ? 'the Exo-Equip' : describePart(path),
  clock: itemClock,
  statBlock: itemBlocks,

  figures(sheet, { charts }) {
    const { artifact, forging, demonic, exo, mecha } = sheet;
    return {
      presence: presenceNow(sheet),
      ...(artifact && artifactFigures(sheet, artifact)),
      ...(forging && forgingFigures(forging, charts)),
      ...(demonic && {
        demonLevel: demonFigures(demonic).level,
        demonWp: demonFigures(demonic).wp,
      }),
      ...(exo && exoFigures(exo)),
      ...(mecha && mechaFigures(mecha, charts)),
    };
  },

  values: valuesOf,
  playersValues: (sheet) => omit(valuesOf(sheet), ['demonLevel']),
  columns: columnsIn('Anima', {
    presence: { label: 'Presence', derived: true },
    rank: { label: 'Artifact rank', type: 'text' },
    pp: { label: 'Level 1 PP', derived: true },
    demonLevel: { label: 'Demon level', derived: true },
    fusion: { label: 'Exo-Equip', type: 'text' },
    mechaLevel: { label: 'Mecha level' },
  }),

  text: ({ artifact, demonic, forging, mecha }) => [
    (forging ?? mecha)?.material,
    ...namesIn(artifact?.powers, demonic?.powers),
  ],

  audit: {
    check: (sheet) =>
      findings({
        Artifacts: artifactWarnings(sheet),
        'Demonic items': demonWarnings(sheet),
        Mecha: mechaWarnings(sheet),
      }),
    inWorld: {
      applies: ({ artifact, exo }) => artifact?.tattoo !== undefined || exo !== undefined,
      check: (_, scene) => findings({ 'Tattoos and Exo-Equip': wornWarnings(scene) }),
    },
  },
};
