import { gameTerms } from '#shared/rules/gameTerm.ts';

// prettier-ignore
export const terms = gameTerms([
  ['Constitution', 'CON', 'Fatigue Points', 'Bodily health, which sets Fatigue Points and how fast rest returns them.', 'chivalry.rest'],
  ['Strength', 'STR', 'Fatigue Points', 'Bodily force, which counts toward Fatigue Points unless Discipline is higher.', 'chivalry.fatigue'],
  ['Discipline', 'DIS', 'Fatigue Points', 'Self-command, which counts toward Fatigue Points unless Strength is higher.', 'chivalry.fatigue'],
  ['Fatigue Points', 'FP', 'Fatigue Points', 'The stamina that casting spends and rest gives back.', 'chivalry.fatigue'],
  ['Mode', '', 'Common Terms', 'The school of magick that a mage follows.', 'chivalry.magickFactor'],
  ['Method', '', 'Casting Spell Formulas', 'A family of spells, with one skill that casts them all.'],
  ['Aspect', '', 'Common Terms', 'A mage’s fortune of birth, which can add 10 to the magick factor.', 'chivalry.magickFactor'],
  ['Personal Magick Factor', 'PMF', 'Common Terms', 'Skill in the Mode plus the bonus for aspect.', 'chivalry.magickFactor'],
  ['Magick Level', 'ML', 'Common Terms', 'The standing of a mage, which follows from the magick factor.', 'chivalry.magickLevel'],
  ['Magick Resistance', 'MR', 'Common Terms', 'How hard a spell is, and so how much room it takes in a potion, scroll or book.', 'chivalry.scroll'],
  ['Basic Chance of Success', 'BCS', 'Total Success Chance', 'The chance that the difficulty of a skill gives everyone.', 'chivalry.check'],
  ['Personal Skill Factor', 'PSF', 'Total Success Chance', 'What someone’s own training and talent add to a skill.', 'chivalry.check'],
  ['Total Success Chance', 'TSC', 'Total Success Chance', 'The percentage to roll, held between the skill’s least and greatest chance.', 'chivalry.check'],
  ['Crit die', '', 'Making a Skills Check', 'A d10 beside every check, on which 10 or more makes the result critical either way.', 'chivalry.check'],
  ['Channelling', '', 'Channelling', 'Drawing Fatigue Points from someone else, willing or not.', 'chivalry.channelling'],
  ['Formula', '', 'Casting Spell Formulas', 'Several spells that are stacked to go off as one.', 'chivalry.combination'],
  ['Word of Guard', '', 'Casting Spell Formulas', 'The quickest way of casting, for up to three spells or for a formula that waits on a condition.', 'chivalry.combination'],
  ['Cantrip', '', 'Casting Spell Formulas', 'The way of casting for a scroll, or for a formula of four to seven spells.', 'chivalry.combination'],
  ['Hex', '', 'Casting Spell Formulas', 'The way of casting for a formula of eight to thirteen spells.', 'chivalry.combination'],
  ['Grimoire', '', 'Grimoires', 'Research on one demon, which makes spells against it surer and much slower.', 'chivalry.grimoire'],
  ['Spell text', '', 'Spell Texts', 'A book from which a mage of its Mode can cast spells that they have not learnt.', 'chivalry.spellText'],
  ['Treatise', '', 'Treatises', 'A long work without which no spell of its Mode and Method can be researched.', 'chivalry.treatise'],
  ['Stored spell', '', 'Storing Spells', 'A spell that waits in an ordinary object, and fades within days.', 'chivalry.storedSpell'],
]);
