import { replaceLinks } from '#shared/markdown/links.ts';
import { transferring } from '#electron/transfer/testing.ts';

export const fenced = (source: string, name = 'dataview') => `\`\`\`${name}\n${source}\n\`\`\``;

export function querying(fill?) {
  const campaign = transferring(fill);
  const { call, get } = campaign;
  const named = (text) =>
    replaceLinks(text, ({ id, label, name }) => label ?? name ?? (id && get(id).name));
  const run = (source, more = {}) => call('query.run', { queries: [{ source, ...more }] })[0];
  return {
    ...campaign,
    named,
    run,
    /** The items of a list, or the rows of a table, with names in place of links. */
    rows(source, more = {}) {
      const { markdown, problems } = run(source, more);
      if (problems.length > 0) throw new Error(problems.join());
      return named(markdown)
        .split('\n')
        .filter((line) => !/^(\| ---|$)/.test(line))
        .map((line) => line.replace(/^[*|] | \|$/g, ''));
    },
  };
}
