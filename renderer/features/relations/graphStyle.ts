import type { StylesheetJson } from 'cytoscape';
import { ATTITUDES } from '#shared/model/attitudes.ts';

/** A canvas cannot read CSS variables, so they are resolved on an element inside the page. */
function resolveColour(host: HTMLElement, variable: string): string {
  const probe = host.appendChild(document.createElement('span'));
  probe.style.color = `var(--${variable})`;
  const { color } = getComputedStyle(probe);
  probe.remove();
  return color;
}

/** An attitude shows in its label, its dashes and its weight as well as its colour. */
export function graphStyle(host: HTMLElement): StylesheetJson {
  const colour = (variable: string): string => resolveColour(host, variable);
  const label = {
    label: 'data(label)',
    'font-family': 'Inter Variable, system-ui, sans-serif',
    'min-zoomed-font-size': 4,
    'text-background-color': colour('panel'),
    'text-background-opacity': 0.85,
    'text-background-padding': '1px',
    'text-wrap': 'wrap',
  } as const;
  return [
    {
      selector: 'node',
      style: {
        ...label,
        width: 22,
        height: 22,
        color: colour('text'),
        'background-color': colour('muted'),
        'font-size': 15,
        // An outline, because a background would cover the arrowheads under the name.
        'text-background-opacity': 0,
        'text-outline-color': colour('panel'),
        'text-outline-width': 2,
        'text-max-width': '90px',
        'text-valign': 'bottom',
        'text-margin-y': 3,
        shape: 'diamond',
      },
    },
    { selector: 'node.npc, node.pc, node.creature', style: { shape: 'ellipse' } },
    { selector: 'node.faction, node.group', style: { shape: 'round-rectangle' } },
    { selector: 'node.realm, node.place', style: { shape: 'triangle' } },
    {
      selector: 'node.centre',
      style: { width: 34, height: 34, 'background-color': colour('accent'), 'font-weight': 600 },
    },
    {
      selector: 'edge',
      style: {
        ...label,
        width: 1.5,
        'curve-style': 'unbundled-bezier',
        'control-point-distances': 'data(bend)',
        'edge-distances': 'node-position',
        'font-size': 12,
        'target-arrow-shape': 'triangle',
        'text-rotation': 'autorotate',
      },
    },
    ...ATTITUDES.map((attitude) => {
      const ink = colour(`attitude-${attitude}`);
      return {
        selector: `edge.${attitude}`,
        style: {
          color: ink,
          'line-color': ink,
          'source-arrow-color': ink,
          'target-arrow-color': ink,
        },
      };
    }),
    { selector: 'edge.neutral', style: { width: 1, 'line-opacity': 0.55 } },
    { selector: 'edge.mutual', style: { 'source-arrow-shape': 'triangle' } },
    { selector: 'edge.wary, edge.hostile', style: { 'line-style': 'dashed' } },
    { selector: 'edge.devoted, edge.hostile', style: { width: 3 } },
    { selector: 'edge.unlabelled', style: { label: '' } },
    { selector: 'edge.lit', style: { label: 'data(label)' } },
    { selector: '.faded', style: { opacity: 0.15 } },
  ];
}
