import { upperFirst } from 'es-toolkit';
import type { Charts } from '#shared/rules/chart.ts';
import type { Section, BlockContext } from '#shared/rules/statBlock.ts';
import { inOrder } from '#shared/rules/rows.ts';
import { statsOf } from '../sheetParts.ts';
import { MECHA_TYPES } from '../gear/mecha.ts';
import { powersOf, presenceNow, rankName } from './artifact.ts';
import { demonFigures, exoFigures, mechaFigures, perksOf } from './gear.ts';
import type { Artifact, Demonic, Exo, ItemSheet, Mecha } from './sheet.ts';

function artifactBlock(artifact: Artifact): Section {
  const { tattoo, made, method } = artifact;
  const what = tattoo ? `tattoo (${tattoo.place.toLowerCase()})` : 'artifact';
  return {
    title: `${upperFirst(method)} ${what} of rank ${rankName(artifact)}${made ? '' : ', not made yet'}`,
    columns: ['Power', 'Level', { label: 'Power points', short: 'PP' }],
    rows: powersOf(artifact).map(({ name, level, pp, zeon }) => [
      zeon ? `${name} (Diminishing)` : name,
      level,
      pp,
    ]),
  };
}

const demonBlock = (demonic: Demonic): Section => ({
  title: 'Demon',
  secret: true,
  values: [
    ...statsOf(Object.values(demonFigures(demonic))),
    { label: 'Hold', value: demonic.hold },
    ...inOrder(demonic.powers).map(([, { name, dp }]) => ({ label: name, value: `${dp} DP` })),
  ],
});

const exoBlock = (exo: Exo): Section => ({
  title: `${exo.fusion} Exo-Equip`,
  values: [
    ...statsOf([exoFigures(exo).ki]),
    ...perksOf(exo).flatMap(([label, times]) => (times > 0 ? { label, value: `×${times}` } : [])),
  ],
});

const mechaBlock = (mecha: Mecha, charts: Charts): Section => ({
  title: `${mecha.size} ${MECHA_TYPES[mecha.type].name} mecha`,
  values: [
    { label: 'Level', value: mecha.level },
    ...statsOf([mechaFigures(mecha, charts).gnosis]),
    ...inOrder(mecha.scores).map(([, { name, score }]) => ({ label: name, value: score })),
  ],
});

export function itemBlocks(sheet: ItemSheet, { charts }: BlockContext): Section[] {
  const { artifact, demonic, exo, mecha, forging } = sheet;
  const object: Section = {
    title: 'Object',
    values: [
      { label: 'Presence', value: presenceNow(sheet) },
      { label: 'Quality', value: sheet.quality, path: ['quality'] },
      { label: 'Fortitude', value: sheet.fortitude, path: ['fortitude'] },
      { label: 'Breakage', value: sheet.breakage, path: ['breakage'] },
      { label: 'Material', value: (forging ?? mecha)?.material },
    ],
  };
  return [
    object,
    artifact && artifactBlock(artifact),
    demonic && demonBlock(demonic),
    exo && exoBlock(exo),
    mecha && mechaBlock(mecha, charts),
  ].filter((block) => block !== undefined);
}
