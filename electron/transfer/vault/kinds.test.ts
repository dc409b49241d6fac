import { expect, test } from 'vitest';
import { kindOfFolder } from './kinds.ts';

test.each([
  ['2 Towns of the North/Saltby', 'place', '2 Towns of the North'],
  ['2 Towns of the North/Saltby/Saltby NPCs', 'npc', '2 Towns of the North/Saltby/Saltby NPCs'],
  ['Rules/Adversaries', 'creature', 'Rules/Adversaries'],
  ['Rules/Creating a character', 'note', 'Rules/Creating a character'],
  ['Campaign notes/Handouts for players', 'note', 'Campaign notes/Handouts for players'],
])('the folder %s holds the kind %s', (folder, kind, group) => {
  expect(kindOfFolder(folder)).toEqual({ kind, group });
});
