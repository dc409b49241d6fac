import type { Dice } from '#shared/rules/dice/random.ts';
import { leaningOf, type Setting } from '#shared/rules/generator.ts';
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

/** Humans take after their realm: measured names under Order, and wild ones in Chaos. */
const HUMAN_NAME_PARTS = {
  low: [
    parts(
      'Aur Cass Clem Const Corn Dec Fab Flav Hon Jul Just Luc Marc Oct Prisc Quint Sever Tert Val',
      'a ia ian ina ius ens or ella anus ilia',
    ),
    parts(
      'Arch Canon Even Level Meridian Plumb Prime Rule Square Tally True Vault',
      'court field gate hall line mark stone ton ward wright',
    ),
  ],
  high: [
    parts(
      'Azh Bry Drae Ezz Ghy Iskr Jyn Khe Lyss Morr Nyx Orz Rha Sszi Thyr Vex Xan Ysh Zor',
      'ael ara eth ika ith oun rix ssa uun yra',
    ),
    parts(
      'Cinder Fever Flux Gloam Half Maw Moth Rift Shiver Storm Tangle Wry',
      'bloom coil dream gyre howl mire shade spark tide whorl',
    ),
  ],
};

/** The species goes by the name that it ships with. */
export function rollName(species: string, dice: Dice, setting: Setting, family?: string): string {
  const leaning = leaningOf(setting);
  const human = leaning === 'mild' ? NAME_PARTS[HUMAN] : HUMAN_NAME_PARTS[leaning];
  const isOther = species !== HUMAN && Object.hasOwn(NAME_PARTS, species);
  const [given, own] = ((isOther ? NAME_PARTS[species] : human) ?? []).map((pieces) =>
    pieces.map((options) => dice.pick(options)).join(''),
  );
  return `${given} ${family ?? own}`;
}
