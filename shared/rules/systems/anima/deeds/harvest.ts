import { compact, range } from 'es-toolkit';
import { CHARACTERS } from '#shared/model/kinds.ts';
import { Refusal } from '#shared/refusal.ts';
import { countOf } from '#shared/text/numbers.ts';
import { sumOf } from '#shared/rules/figure.ts';
import { deedsOf } from '#shared/rules/world/deed.ts';
import {
  askChoice,
  askEntry,
  askFlag,
  askIf,
  askNumber,
  type Earlier,
  type Scene,
} from '#shared/rules/world/questions.ts';
import type { WorldEntry, World } from '#shared/rules/world/world.ts';
import {
  bandsFigure,
  extractMinutes,
  itemGnosis,
  levelFound,
  piecePresence,
  salvage,
  searchMinutes,
  type Size,
  SIZES,
  stepsBelow,
  topLevel,
  variedLevel,
  yieldOf,
} from '../artifacts/harvest.ts';
import type { Power } from '../artifacts/powers.ts';
import { store } from '../character/stock.ts';
import { hasAdvantage } from '../character/traits.ts';
import { powersOf, presenceNow } from '../item/artifact.ts';
import { ownSheet } from './deedParts.ts';
import { characterOf, itemOf } from '../item/inWorld.ts';

export const artificerDeed = deedsOf('character', 'Artifice');

interface Source {
  sheet: { size: Size; carved: number; soulSought: boolean };
  presence: number;
  level: number;
  /** Of a piece that is so many sizes smaller. */
  gnosis(steps: number): number;
  /** An artifact gives back these, and is broken whole. */
  powers?: Power[];
}

export function sourceOf(world: World, entry: WorldEntry): Source {
  if (entry.kind !== 'item') {
    const sheet = characterOf(world, entry);
    return { sheet, presence: sheet.presence, level: sheet.level, gnosis: () => sheet.gnosis };
  }
  const sheet = itemOf(world, entry);
  const presence = presenceNow(sheet).value;
  const powers = sheet.artifact?.made ? powersOf(sheet.artifact) : undefined;
  return {
    sheet,
    presence,
    level: 0,
    gnosis: (steps) => itemGnosis(piecePresence(presence, steps)),
    powers,
  };
}

export const askSource = askEntry('Creature or object', [...CHARACTERS, 'item']);
export const chosenSource = ({ world }: Scene, { source }: Earlier): Source =>
  sourceOf(world, source as WorldEntry);

const eighthsIn = (whole: Size, piece: Size): number => 8 / 2 ** stepsBelow(whole, piece);
const piecesLeft = ({ size, carved }: Source['sheet'], piece: Size): number =>
  Math.floor((8 - carved) / eighthsIn(size, piece));

function sizesLeft(scene: Scene, earlier: Earlier): Size[] {
  const { sheet, powers } = chosenSource(scene, earlier);
  const sizes = range(powers ? 1 : 4)
    .flatMap((steps) => SIZES[SIZES.indexOf(sheet.size) - steps] ?? [])
    .filter((piece) => piecesLeft(sheet, piece) > 0);
  if (sizes.length > 0) return sizes;
  const { name } = earlier.source as WorldEntry;
  throw new Refusal(
    `Nothing is left of ${name}. For another of its kind, set "Eighths carved" on its sheet to 0.`,
  );
}

export const harvest = artificerDeed({
  id: 'anima.harvest',
  title: 'Harvest materials',
  about: 'Searches a slain creature or a broken object for PP, and adds the finds to the stock.',
  questions: {
    source: askSource,
    piece: askChoice<Size>('Size of a piece', sizesLeft),
    pieces: askIf(
      (scene, earlier) => earlier.piece !== chosenSource(scene, earlier).sheet.size,
      askNumber('Pieces', 1, 8, (scene, earlier) =>
        piecesLeft(chosenSource(scene, earlier).sheet, earlier.piece as Size),
      ),
    ),
    known: askNumber('Level of a known part, or 0', 0, 5, 0),
    vary: askIf((_, { known }) => known !== 0, askFlag('Roll for variation')),
  },

  plan(scene, { source, piece, pieces = 1, known, vary }) {
    const { world, actor } = scene;
    const [harvester, body] = [ownSheet(scene), sourceOf(world, source)];
    if (source.id === actor.id) throw new Refusal(`${actor.name} has to harvest something else.`);
    const left = piecesLeft(body.sheet, piece);
    if (pieces > left) throw new Refusal(`What is left makes ${countOf(left, `${piece} piece`)}.`);

    const sizeSteps = stepsBelow(body.sheet.size, piece);
    const gnosis = body.gnosis(sizeSteps);
    const surgeonsHands = hasAdvantage(harvester, 'Surgeon’s Hands', world.charts);
    const bands = bandsFigure({ gnosis, creatureLevel: body.level, sizeSteps, surgeonsHands });
    const search = searchMinutes(piece, known > 0);
    const chance = sumOf('Chance of a find, in %', bands.formula, bands.terms);
    return {
      figures: known > 0 ? [search] : [chance, search],
      warnings: compact([
        gnosis < 10 &&
          `At Gnosis ${gnosis} there is next to nothing to find. It comes from the Anima sheet of ${source.name}.`,
        known > topLevel(gnosis) &&
          `Gnosis ${gnosis} gives no more than level ${topLevel(gnosis)}.`,
      ]),

      perform(dice) {
        let minutes = pieces * (search.value + Math.sign(sizeSteps));
        for (const number of range(1, pieces + 1)) {
          const label = sizeSteps > 0 ? `Piece ${number}` : source.name;
          const knownLevel = (): number =>
            vary ? variedLevel(known, dice.roll(`${label}: variation`, 100)) : known;
          const level = known > 0 ? knownLevel() : levelFound(bands.value, dice.roll(label, 100));
          const pp =
            level && (body.powers ? salvage(body.powers, level).value : yieldOf(piece, level));
          world.tell(`${label} gives ${pp > 0 ? `${pp} PP of level ${level}` : 'nothing of use'}.`);
          if (pp === 0) continue;
          store(harvester.stock, { name: source.name, level, pp, soul: false });
          minutes += extractMinutes(pp, level).value;
        }
        body.sheet.carved += pieces * eighthsIn(body.sheet.size, piece);
        if (source.kind === 'item' && body.sheet.carved === 8) world.trash(source.id);
        const expert = hasAdvantage(harvester, 'Carving Expert', world.charts);
        world.pass(60 * Math.ceil(minutes / (expert ? 2 : 1)));
        return `${actor.name} harvests ${source.name}`;
      },
    };
  },
});
