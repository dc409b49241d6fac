import type { LoggedLine } from '#shared/features/play/commands.ts';
import { stampOf } from '#shared/features/play/model.ts';
import { withoutSecrets } from '#shared/markdown/secrets.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Calendar } from '#shared/rules/calendar/calendar.ts';

/** Single rolls, blows and changes to pools would bury the story. */
const TOLD = new Set<LoggedLine['type']>(['note', 'story', 'deed', 'reveal', 'time', 'fight']);

const MARKUP = /[\\`*_[\]<>%#$=~&]/g;

function itemOf({ type, text, at }: LoggedLine, calendar: Calendar): string {
  const markdown = type === 'note' ? text : text.replace(MARKUP, '\\$&');
  return `> - ${stampOf(at, calendar)}: ${markdown.replace(/\r\n?|\n/g, '\n>   ')}`;
}

/** The recap with a secret callout that lists the lines which it does not hold yet. */
export function withDraft(recap: string, lines: LoggedLine[], calendar: Calendar): string {
  const items = lines
    .filter(({ type }) => TOLD.has(type))
    .map((line) => itemOf(line, calendar))
    .filter((item) => !`${recap}\n`.includes(`${item}\n`));
  if (items.length === 0) throw new Refusal('The log holds nothing new for the recap.');
  const draft = ['> [!secret] Draft from the log', ...items].join('\n');
  if (recap === '') return draft;
  // After a code block that was left open, the callout would be read as code, and shown.
  const safe = [`${recap}\n\n${draft}`, `${draft}\n\n${recap}`].find(
    (text) => withoutSecrets(text) === withoutSecrets(recap),
  );
  if (!safe)
    throw new Refusal(
      'The draft would change what players read of the recap. Close each %% in the quick notes first.',
    );
  return safe;
}
