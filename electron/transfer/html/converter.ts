import TurndownService from 'turndown';
import { escapeMarkdown, withoutSecretMarks } from '../markdown.ts';
import { emphasis } from './emphasis.ts';
import { addSecrets } from './secrets.ts';
import { addTables } from './tables.ts';

const NEVER_SHOWN = [
  'SCRIPT',
  'STYLE',
  'IFRAME',
  'OBJECT',
  'EMBED',
  'VIDEO',
  'AUDIO',
  'SVG',
  'TEMPLATE',
];

/** A picture that the campaign holds by this hash, one on the web, or else its description. */
export function writeImage(address: string, alt: string, hash: string | undefined): string {
  const words = withoutSecretMarks(alt.replace(/[[\]\n]/g, ' ')).slice(0, 500);
  if (hash) return `![${words}](picture:${hash})`;
  return /^https?:/i.test(address)
    ? `![${words}](<${address.replace(/[<>\s]/g, encodeURIComponent)}>)`
    : escapeMarkdown(words);
}

interface Options {
  image(address: string, alt: string): string;
  /** Hears of each element that would run or load something. */
  leftOut?(tag: string): void;
  /** These go before the common rules, but what is hidden becomes a secret whatever they do. */
  rules?: Record<string, TurndownService.Rule>;
}

/** Turns HTML into Markdown. Nothing in it is run or fetched. */
export function converter({ image, leftOut, rules = {} }: Options): TurndownService {
  const service = new TurndownService({
    headingStyle: 'atx',
    codeBlockStyle: 'fenced',
    bulletListMarker: '-',
    br: '',
  });
  service.escape = escapeMarkdown;
  addTables(service);
  service.addRule('emphasis', emphasis);
  service.addRule('picture', {
    filter: 'img',
    replacement: (_, node) => image(node.getAttribute('src') ?? '', node.getAttribute('alt') ?? ''),
  });
  service.addRule('unsafe link', {
    filter: (node) =>
      node.nodeName === 'A' && !/^(?:https?|mailto):/i.test(node.getAttribute('href') ?? ''),
    replacement: (content) => content,
  });
  service.addRule('never shown', {
    filter: (node) => NEVER_SHOWN.includes(node.nodeName.toUpperCase()),
    replacement(_, node) {
      leftOut?.(node.nodeName.toLowerCase());
      return '';
    },
  });
  for (const [name, rule] of Object.entries(rules)) service.addRule(name, rule);
  addSecrets(service);
  return service;
}
