import { type LibrarySpell, spell } from './spell.ts';

/** Materia, Exemplaris and Tempus. */
export const PHYSICAL_SPELLS: LibrarySpell[] = [
  spell(
    'Assayer’s Tongue',
    'One lick tells what a thing is made of, and whether the coin is honest.',
    ['Materia: Sense'],
    { duration: '1 minute' },
  ),
  spell('Potter’s Hand', 'Stone and steel take a thumbprint like wet clay.', ['Materia: Shape'], {
    area: '3 feet',
    duration: '1 minute',
  }),
  spell(
    'Hawk’s Fletching',
    'The archer’s arrows straighten in the quiver and lean toward the mark.',
    ['Materia: Bonus +10'],
    { duration: '1 minute', skill: 'Bow' },
  ),
  spell(
    'Whetstone Hymn',
    'The target’s weapon hums one thin note, and its edge becomes too fine to see.',
    ['Materia: Alter'],
    { multiplier: 2, duration: '1 minute' },
  ),
  spell(
    'Glass to Iron',
    'A window, a cloak or a sheet of paper becomes as hard as a vault door.',
    ['Materia: Alter'],
    { area: '3 feet', duration: '1 hour' },
  ),
  spell(
    'Fairy Gold',
    'A handful of leaves passes for coin until the buyer is well down the road.',
    ['Materia: Transmute'],
    { duration: '6 hours' },
  ),
  spell(
    'Dust to Dust',
    'A lifeless thing sighs, and slumps into neat heaps of what it was made from.',
    ['Materia: Destroy'],
    { area: '3 feet' },
  ),
  spell(
    'Surveyor’s Eye',
    'Every length and angle is plain, and so is the room that is missing from the plan.',
    ['Exemplaris: Sense'],
    { range: '100 yards', area: '20 feet', duration: '10 minutes' },
  ),
  spell(
    'Ear at the Wall',
    'The caster listens from a spot across the street as if leaning there.',
    ['Exemplaris: Perception'],
    { range: '100 yards', duration: '10 minutes' },
  ),
  spell(
    'Heron’s Watch',
    'A bowl of still water shows a distant place that the caster has once seen.',
    ['Exemplaris: Perception'],
    { range: '10 miles', duration: '10 minutes' },
  ),
  spell(
    'Part the Curtain',
    'The neighbouring realms show through this one like writing on the back of a page.',
    ['Exemplaris: Perceive Other Realms'],
    { duration: '1 minute' },
  ),
  spell(
    'Chalk Door',
    'A door drawn on any wall opens on a realm up to two steps away.',
    ['Exemplaris: Gateway'],
    { area: '5 feet', multiplier: 2, duration: '1 minute' },
  ),
  spell(
    'Magpie’s Errand',
    'What the caster holds is suddenly on a sill, a roof or a table within sight.',
    ['Exemplaris: Transport'],
    { range: '100 yards' },
  ),
  spell(
    'Mousehole',
    'The target dwindles, clothes and all, and speaks in a higher voice.',
    ['Exemplaris: Alter Size'],
    { multiplier: 2, duration: '1 minute' },
  ),
  spell(
    'Count the Heartbeats',
    'The caster knows the hour to the second, however deep the cell.',
    ['Tempus: Sense'],
    { duration: '1 day' },
  ),
  spell(
    'Yesterday’s Echo',
    'What happened on this spot plays again, pale and without sound.',
    ['Tempus: Perceive'],
    { area: '10 feet', duration: '10 minutes' },
  ),
  spell(
    'Hare’s Heart',
    'The target’s pulse doubles, and the rain seems to fall slowly.',
    ['Tempus: Haste'],
    { multiplier: 4, duration: '1 minute' },
  ),
  spell(
    'Wading in Honey',
    'The target’s every step drags, and their shout comes out as a groan.',
    ['Tempus: Hinder'],
    { range: '20 feet', multiplier: 3, duration: '1 minute' },
  ),
  spell(
    'Stolen Hour',
    'The target lives four moments for each one that passes outside.',
    ['Tempus: Alter'],
    { multiplier: 2, duration: '1 minute' },
  ),
  spell(
    'Amber',
    'One falling cup, or one lunging guard, hangs where it is in a yellow light.',
    ['Tempus: Halt'],
    { range: '5 feet', duration: '1 minute' },
  ),
];
