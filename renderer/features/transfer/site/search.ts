// The one script of an exported site. It runs on the page of search results, from disk.
import { countOf } from '#shared/text/numbers.ts';
import { SITE_INDEX, siteSearch } from '#shared/text/siteSearch.ts';
import './site.css';

const MAX_SHOWN = 100;

const search = siteSearch(JSON.parse(Reflect.get(window, SITE_INDEX)));
const box = document.querySelector('input') as HTMLInputElement;

function element(tag: string, properties: object): HTMLElement {
  return Object.assign(document.createElement(tag), properties);
}

function show(): void {
  const found = search(box.value);
  const items = found.slice(0, MAX_SHOWN).map(({ name, about, href }) => {
    const item = element('li', {});
    item.append(
      element('a', { href, textContent: name }),
      ' ',
      element('small', { textContent: about }),
    );
    return item;
  });
  const more = found.length > MAX_SHOWN ? `; these are the first ${MAX_SHOWN}` : '';
  const status = box.value.trim()
    ? `${countOf(found.length, 'page')} found${more}.`
    : 'Type a name or any words.';
  document.querySelector('output')?.replaceChildren(status);
  document.querySelector('ol')?.replaceChildren(...items);
}

box.value = new URLSearchParams(location.search).get('q') ?? '';
box.addEventListener('input', show);
box.focus();
show();
