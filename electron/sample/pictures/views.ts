/** Silhouettes from the farthest to the nearest, under a sky that fades to its horizon. */
type View = [sky: string, horizon: string, ...layers: [colour: string, path: string][]];

const disc = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 0-.01z`;

const VIEWS: Record<string, View> = {
  'The Plumb Line': [
    '#35557e',
    '#d5e4ee',
    ['#8ba5bf', 'M0 30l30 22v-8l16 16v-4l14 18 14-18v4l16-16v8l30-22v90H0z'],
    ['#2d4563', 'M0 8l18 18v76L0 120zM120 8l-18 18v76l18 18zM59.5 0h1v34l4 5-4.5 10-4.5-10 4-5z'],
    ['#e9f0f5', 'M60 74l34 46H26z'],
  ],
  'Kestrel Reach': [
    '#4d7d96',
    '#e8e2c8',
    ['#87a3aa', 'M0 84V62h12V40h4v22h10l10-10 10 10h10V48h4v20h60v16z'],
    ['#6b9db0', 'M0 84h120v36H0z'],
    [
      '#263f4d',
      'M76 88l5-40h12l5 40zM87 48L66 24l6-4zl24-21 4 6zl21 24-6 4zL63 69l-4-6zM0 86h120v20h-12q-16-24-32 0h-8q-16-24-32 0h-8q-14-22-28-4z',
    ],
  ],
  Tessaly: [
    '#5c7fa8',
    '#f6dcb0',
    ['#fdf3d6', disc(32, 52, 13)],
    ['#a5a08e', 'M0 74l18-12 16 8 22-14 26 14 38-8v58H0z'],
    ['#b9a05c', 'M0 82q50-14 120 0v38H0z'],
    ['#f7f0e0', 'M54 76q-16 8 0 16t-30 28h44q18-22-2-29t-10-15z'],
    ['#46434e', 'M82 98l3-62 8-7-2 19 4 10-4 12 2 28zM96 98l-2-28 4-12-4-11 2-17 6 7 4 61z'],
  ],
  Stillpoint: [
    '#8f95ad',
    '#f1e6dc',
    ['#c6ccd2', 'M0 72h120v48H0z'],
    ['#fffaf0', disc(60, 26, 9)],
    ['#4b4f63', 'M24 72q12-10 26-11V51l10-8 10 8v10q14 1 26 11z'],
    ['#9ba2b2', 'M24 72q12 10 26 11v10l10 8 10-8V83q14-1 26-11z'],
  ],
  Marrowfen: [
    '#24484c',
    '#c4d29a',
    ['#f3f0c8', disc(28, 28, 10) + disc(48, 18, 4)],
    ['#6f9a80', 'M0 82q30-8 60-2t60-2v42H0z'],
    [
      '#1c3432',
      'M54 58l24-22 24 22h-6v16h4v3h-6v22h-2V77H79v20h-2V77H64v22h-2V77h-6v-3h4V58zM4 120l2-44 4 40 8-50-3 50 14-38-8 42zM102 120l2-26 4 22 8-36-2 40z',
    ],
    ['#f5c765', 'M74 60h8v9h-8z'],
  ],
  Emberwaste: [
    '#3a1a30',
    '#f58c3c',
    ['#ffd98a', disc(78, 62, 20)],
    ['#b5482c', 'M0 72q24-20 52 0t68-2v50H0z'],
    ['#70252a', 'M0 96l20-8 6-46h8l6 42q40-16 80 8v28H0z'],
    ['#35141f', 'M0 106q40-14 70 2l14-24 2 24 10-14v16l24-4v14H0z'],
  ],
  'The Unravel': [
    '#2c1648',
    '#e2628a',
    [
      '#ffc48a',
      'M60 14c44 0 44 56 4 56-28 0-28-36-4-36 16 0 16 20 2 20 8-4 6-15-2-15-18 0-16 26 4 26 32 0 32-47-4-51z',
    ],
    ['#7a2f74', 'M0 88q14-26 26-4t30-2 30 2 34-14v50H0z'],
    ['#26123a', 'M8 44h24l-10 18zM92 22h18l-8 12zM0 108q22-22 40-4t42-4 38 4v16H0z'],
  ],
  'The Heron and Lamp': [
    '#1c2744',
    '#52608a',
    ['#f5c765', disc(82, 48, 11)],
    [
      '#e9edf2',
      'M40 28c6-8 14-4 14 0l18 4-19 2c-12 12 10 20 2 36-4 8-10 10-14 11v27h-2V81l-25 7c6-18 16-28 30-29 0-10-12-18-4-31z',
    ],
    ['#12182c', 'M0 106h120v14H0zM81 0h2v30l10 6v2H71v-2l10-6zM72 58h20v4H72zM81 38h2v20h-2z'],
  ],
};

function view([sky, horizon, ...layers]: View): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="480" height="480" viewBox="0 0 120 120">
<linearGradient id="sky" x2="0" y2=".7"><stop stop-color="${sky}"/><stop offset="1" stop-color="${horizon}"/></linearGradient>
<path d="M0 0h120v120H0z" fill="url(#sky)"/>
${layers.map(([colour, path]) => `<path d="${path}" fill="${colour}"/>`).join('')}
</svg>`;
}

export const views = (): [name: string, svg: string][] =>
  Object.entries(VIEWS).map(([name, layers]) => [name, view(layers)]);
