import { expect, test } from 'vitest';
import { withoutUnusedParts } from './unusedStyles.ts';

const CODE = 'const classes = { root: `m_aa11`, label: `m_bb22` };';

test.each([
  '.prose p{margin:0}',
  '.m_aa11 .m_bb22{color:red}',
  '.m_cc33,.m_aa11{color:red}',
  '.m_aa11:not(.m_cc33){color:red}',
  ':where(.m_cc33,.m_aa11):hover{color:red}',
  '@keyframes m_cc33{0%{opacity:0}}',
])('a rule that can match is kept: %s', (css) => {
  expect(withoutUnusedParts(css, CODE)).toBe(css);
});

test('a rule for a part that the code never names is left out', () => {
  const css = '.m_cc33{top:0}.m_aa11 .m_cc33{top:0}@media print{.m_aa1{top:0}.m_bb22{top:0}}';
  expect(withoutUnusedParts(css, CODE)).toBe('@media print{.m_bb22{top:0}}');
});
