import { INLINE_PROGRAM, PLUGIN_FENCE, PROGRAM_FENCE } from '../programs.ts';
import type { CodeForm, Pen } from './form.ts';

export const folded = (summary: string, source: string, pen: Pen): string =>
  `<details class="folded"><summary>${summary}</summary><pre><code>${pen.text(source)}</code></pre></details>`;

export const programs: CodeForm = {
  fence: PROGRAM_FENCE,
  span: INLINE_PROGRAM,
  draw: (source, pen, name) =>
    name
      ? folded('A program, which Arbiter does not run', source, pen)
      : `<span class="folded" title="${pen.text(source)}">program, not run</span>`,
};

export const diagrams: CodeForm = {
  fence: /^mermaid$/,
  draw: (source, pen) => folded('A Mermaid diagram, which Arbiter does not draw', source, pen),
};

/** Their settings mean nothing to a reader. */
export const otherPlugins: CodeForm = {
  fence: PLUGIN_FENCE,
  draw: (source, pen, name) =>
    folded(`A plugin’s “${name}” block, which Arbiter does not draw`, source, pen),
};
