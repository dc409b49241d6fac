import type { Dice } from '#shared/rules/dice/random.ts';
import { HUMAN } from '../charts/characters.ts';

const parts = (...lists: string[]): string[][] => lists.map((list) => list.split(' '));

/** For each species, the pieces of a given name and of a family name. */
const NAME_PARTS: Record<string, string[][][]> = {
  [HUMAN]: [
    parts(
      'Al Bran Cor Del Ed Fen Gar Hal Id Jor Kes Leo Mar Ner Os Per Quen Ros Sab Tam Ul Ver Wil Ys',
      'a an bet da dric el en eth ia ric la lin mund na ys wen win o sa ton',
    ),
    parts(
      'Ash Black Cold Dun Ever Far Gold Haw Kettle Lark Marl Nether Oak Pen Rook Salt Thorn Whit',
      'by combe croft dale fell ford hurst ley mere more ridge shaw stow well wick worth',
    ),
  ],
  Cairnfolk: [
    parts('Bor Dag Dur Gor Hru Kar Mog Orm Thra Ur Vol Yor', 'ga gan grim ka mund na rak rum tha'),
    parts('Basalt Chalk Flint Granite Scree Shale Slate Tor', 'back brow hand heel jaw warden'),
  ],
  Fenling: [
    parts('Bib Dab Fip Jin Lis Mip Nim Pol Sed Tib Wick Zil', 'bet by ka ket kin let ly pin sy'),
    parts('Bog Eel Heron Mist Newt Reed Rush Sedge', 'catcher foot hop paddle skip whistle'),
  ],
  Veilborn: [
    parts('Ae Cae Ila Isse Lua Nye Oru Sae Thy Vae Xi Zhe', 'lith mira nor rael shan this vyn ssa'),
    parts('Dusk Echo Ember Glass Never Smoke Star Twice', 'born drift fall song veil wake'),
  ],
};

/** The species goes by the name that it ships with. */
export function rollName(species: string, dice: Dice): string {
  const words = NAME_PARTS[Object.hasOwn(NAME_PARTS, species) ? species : HUMAN] ?? [];
  return words.map((pieces) => pieces.map((options) => dice.pick(options)).join('')).join(' ');
}
