const HAIR = {
  cropped: 'M38 50c-3-34 47-34 44 0-3-10-6-14-10-16-8 4-18 4-25 1-5 3-7 8-9 15z',
  parted: 'M37 56c-6-42 52-42 46 0-3-12-10-18-16-23-6 9-22 10-30 23z',
  long: 'M60 23c-30 0-27 38-32 66 8 4 14 0 17-6-8-18-6-36 15-48 21 12 23 30 15 48 3 6 9 10 17 6-5-28-2-66-32-66z',
  bun: 'M51 25c-6-18 24-18 18 0 12 4 16 16 14 30-4-12-12-18-23-20-11 2-19 8-23 20-2-14 2-26 14-30z',
  tufts: 'M42 38c-9 4-10 14-4 22zM78 38c9 4 10 14 4 22z',
};

const EXTRAS = {
  beard:
    '<path d="M39 58c0 42 42 42 42 0-4 12-12 9-21 7-9 2-17 5-21-7zm14 12q7 6 14 0z" fill-rule="evenodd"/>',
  moustache: '<path d="M60 65c-6-4-9 4-17 2 4 7 13 4 17 1 4 3 13 6 17-1-8 2-11-6-17-2z"/>',
  crown: '<path d="M41 34l-3-19 12 9 10-14 10 14 12-9-3 19q-19-7-38 0z" fill="#e3b94f"/>',
  spectacles:
    '<g fill="none" stroke="#30262a" stroke-width="1.3"><circle cx="51" cy="53" r="6.5"/><circle cx="69" cy="53" r="6.5"/><path d="M57 52h6"/></g>',
  goggles:
    '<g fill="#9fd8d4" stroke="#5a3a22" stroke-width="3"><path d="M38 38q22-10 44 0" fill="none"/><circle cx="51" cy="33" r="6"/><circle cx="69" cy="33" r="6"/></g>',
  hat: '<path d="M43 33l3-21h28l3 21c22 9-56 9-34 0z" fill="#23262e"/><path d="M44 28h32v4H44z" fill="#b8352f"/>',
  kerchief: '<path d="M36 48c-4-36 52-36 48 0l10 6-11 3c-6-26-40-26-47-9z" fill="#f0e6d2"/>',
  helmet:
    '<path d="M38 40c0-28 44-28 44 0l10 5H28z" fill="#8d97a0"/><path d="M59 17h2v26h-2z" fill="#68727c"/>',
};

type Look = [
  colours: [ground: string, coat: string, skin: string, hair: string],
  hair: keyof typeof HAIR,
  ...extras: (keyof typeof EXTRAS)[],
];

const LOOKS: Record<string, Look> = {
  'Sabeth Orrow': [['#c9692f', '#4a2330', '#c98d62', '#2b1a1c'], 'long', 'goggles'],
  'Sir Gawen Thistle': [['#56749c', '#aab4be', '#ecc3a0', '#a9702f'], 'parted', 'moustache'],
  'Tibby Eelfoot': [['#4f8a72', '#2c4038', '#bcc79a', '#3b2f24'], 'bun'],
  'Hrumund Slatejaw': [['#a08a58', '#4b4036', '#a7a9ab', '#3d4148'], 'tufts', 'beard'],
  'Maud Corvane': [['#5d4a80', '#2a2340', '#e9c8ae', '#d5d5dc'], 'long', 'crown'],
  'Aldous Corvane': [['#b08d3c', '#463a5e', '#e4b997', '#e2ded6'], 'tufts', 'beard', 'spectacles'],
  'Odile Corvane': [['#8a5878', '#2d2340', '#e9c3a6', '#33222b'], 'bun'],
  'Captain Ansel Pike': [
    ['#96463e', '#39404a', '#d9a782', '#4a3526'],
    'cropped',
    'moustache',
    'helmet',
  ],
  'Auditor Quill': [['#6c8aa6', '#23262e', '#e6cdb8', '#55565c'], 'cropped', 'spectacles', 'hat'],
  'Verity Plimsoll': [['#4f8796', '#c5c9cc', '#8d5c40', '#1f1a1c'], 'bun', 'spectacles'],
  'Tobiah Orrow': [['#b5833a', '#56301f', '#c98d62', '#2b1a1c'], 'parted', 'beard'],
  'Goodwife Tansy': [['#7f9150', '#7b3b2e', '#eab896', '#9a5a34'], 'long', 'kerchief'],
  'Old Gudgeon': [['#5f7f78', '#5a4a38', '#dfb394', '#ecebe6'], 'tufts', 'beard', 'helmet'],
  'Korrak Flintback': [['#77879a', '#6a4a2c', '#b4b0a8', '#4a4440'], 'cropped'],
  'Marguerite Vetch': [['#7a3244', '#1f1c26', '#f0d3bd', '#8c3a22'], 'long', 'hat'],
};

function portrait([[ground, coat, skin, hair], style, ...extras]: Look): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="480" height="480" viewBox="0 0 120 120">
<path d="M0 0h120v120H0z" fill="${ground}"/><circle cx="60" cy="54" r="46" fill="#fff" opacity=".16"/>
<path d="M12 120c2-26 20-30 38-35h20c18 5 36 9 38 35z" fill="${coat}"/>
<path d="M46 85l14 24 14-24z" fill="#f0e6d2"/>
<g fill="${skin}"><path d="M51 70h18v16l-9 11-9-11z"/><circle cx="38" cy="56" r="4"/><circle cx="82" cy="56" r="4"/><ellipse cx="60" cy="54" rx="22" ry="26"/></g>
<path d="M66 29c22 10 20 42 0 50l3 7v-8c-4 3-14 4-18 2 22-4 28-32 15-51z" opacity=".1"/>
<g fill="#30262a"><circle cx="51" cy="53" r="1.9"/><circle cx="69" cy="53" r="1.9"/></g>
<path d="M46 48q5-3 9-1m10 0q4-2 9 1M60 54l-2 8h4m-8 8q6 3 12 0" fill="none" stroke="#30262a" stroke-width="1.2" stroke-linecap="round" stroke-linejoin="round" opacity=".7"/>
<g fill="${hair}"><path d="${HAIR[style]}"/>${extras.map((extra) => EXTRAS[extra]).join('')}</g>
</svg>`;
}

export const portraits = (): [name: string, svg: string][] =>
  Object.entries(LOOKS).map(([name, look]) => [name, portrait(look)]);
