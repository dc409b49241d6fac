// Meta Bind's `INPUT[number:hp]` and `VIEW[{hp} / {Inn#beds}]` show fields, as Dataview's `= this.hp` does.

const VIEW = /^VIEW\[((?:\\.|[^\]\\])*)\]?(\[text\b)?/;
const FIELD = /\{((?:[^{}#[\]]{1,200}#)?[\w .-]+)\}/g;

function fieldAt(target: string): string {
  const [path = '', note] = target.split('#').reverse();
  const keys = path.split('.').map((key) => `["${key}"]`);
  return `${note ? `[[${note}]]` : 'this'}${keys.join('')}`;
}

export function metaBindExpression(code: string): string {
  if (code.startsWith('INPUT')) return fieldAt(code.slice(code.lastIndexOf(':') + 1, -1));
  const [, written = '', isText] = VIEW.exec(code) ?? [];
  if (!isText) return written.replace(FIELD, (_, target: string) => fieldAt(target));
  // In a view of text, what stands between the fields is words and no formula.
  return written
    .replace(/\\(.)/g, '$1')
    .split(FIELD)
    .flatMap((part, index) => (index % 2 ? fieldAt(part) : part ? JSON.stringify(part) : []))
    .join(' + ');
}
