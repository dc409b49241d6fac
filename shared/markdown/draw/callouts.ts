import { upperFirst } from 'es-toolkit';
import { calloutOf } from '../rules/callouts.ts';
import { attributesOf, type Drawings, escapeHtml } from './draw.ts';

/** The types that share a colour and a sign. Any other looks like a note. */
const FAMILIES = {
  summary: /^(abstract|summary|tldr)$/,
  tip: /^(tip|hint|important)$/,
  success: /^(success|check|done)$/,
  question: /^(question|help|faq)$/,
  warning: /^(warning|caution|attention)$/,
  danger: /^(failure|fail|missing|danger|error|bug)$/,
  example: /^example$/,
  quote: /^(quote|cite|read-?aloud|recite)$/,
};

/** Themes use these types to lay out a page, so their names are no titles. */
const LAYOUT = /^(infobox|columns?|multi-column|blank(-container)?)$/;

export const callouts: Drawings = {
  callout_open(token) {
    const { type, metadata, fold } = calloutOf(token);
    const [family = 'note'] = Object.entries(FAMILIES).find(([, types]) => types.test(type)) ?? [];
    token.attrSet('data-callout', type);
    if (metadata) token.attrSet('data-metadata', metadata);
    if (fold === 'open') token.attrSet('open', '');
    return `<${fold ? 'details' : 'div'} class="callout" data-family="${family}"${attributesOf(token)}>`;
  },
  callout_title_open(token) {
    const { fold } = calloutOf(token);
    const name = !fold && LAYOUT.test(token.info) ? '' : token.info.replace(/[_-]/g, ' ');
    return `<${fold ? 'summary' : 'div'} class="callout-title"><span>${escapeHtml(upperFirst(name))}`;
  },
  callout_title_close: (token) => `</span></${calloutOf(token).fold ? 'summary' : 'div'}>\n`,
  callout_close: (token) => `</${calloutOf(token).fold ? 'details' : 'div'}>\n`,
};
