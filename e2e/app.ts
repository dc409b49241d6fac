import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect, type Locator } from '@playwright/test';
import { escapeRegExp } from 'es-toolkit';
import { arbiter, root, type Session, startInBrowser, startInElectron } from './hosts.ts';

export { expect };
export const ROSTER = join(root, 'samples/roster.csv');

/** The screens under each link of the sidebar. Any other is under Tools. */
const DESTINATIONS: Record<string, string[]> = {
  Home: ['Home'],
  World: ['Realms', 'Places', 'Maps', 'Multiverse'],
  People: ['Roster', 'Bestiary', 'Factions & groups', 'Relationships'],
  'Items and spells': ['Items', 'Spells', 'Magic library'],
  Story: ['Notes', 'Quests', 'Game sessions', 'Encounters', 'Boards', 'Random tables'],
  Calendar: ['Calendar', 'Timeline', 'Chronicle'],
  'At the table': ['At the table'],
  Settings: ['Settings', 'Backups', 'Templates', 'Rule systems', 'Charts'],
};

/** Arbiter as its user handles it, in whichever host the project names. */
export class App {
  readonly home = mkdtempSync(join(tmpdir(), 'arbiter-'));
  readonly file = join(this.home, 'Test.arbiter');
  /** Page errors and requests that leave the app. Any one fails the test. */
  readonly faults: string[] = [];
  readonly #launch: (home: string, file?: string) => Promise<Session>;
  #session?: Session;

  constructor(launch: (home: string, file?: string) => Promise<Session>) {
    this.#launch = launch;
  }

  get session() {
    if (!this.#session) throw new Error('The app is not running.');
    return this.#session;
  }

  get page() {
    return this.session.page;
  }

  get sidebar() {
    return this.page.getByRole('navigation', { name: 'Screens' });
  }

  get dialog() {
    return this.page.getByRole('dialog');
  }

  /** The editor of the entry on screen. */
  get notes() {
    return this.page.getByRole('textbox', { name: 'Notes' });
  }

  /** Puts the cursor at the end of the notes. */
  async write() {
    await this.notes.press('ControlOrMeta+End');
  }

  async start(file?: string) {
    this.#session = await this.#launch(this.home, file);
    const { page } = this;
    page.on('pageerror', (error) => this.faults.push(error.message));
    page.on('console', (message) => message.type() === 'error' && this.faults.push(message.text()));
    page.on('request', (request) => {
      if (!/^(http:\/\/127\.0\.0\.1:|app:|data:|blob:)/.test(request.url()))
        this.faults.push(request.url());
    });
    if (file) await expect(this.sidebar).toBeVisible();
  }

  async startWith(content: 'nothing' | 'roster' | 'sample') {
    arbiter('new', this.file, ...(content === 'sample' ? ['--sample'] : []));
    if (content === 'roster') arbiter('import', this.file, ROSTER);
    await this.start(this.file);
  }

  async quit() {
    await this.#session?.quit();
    this.#session = undefined;
  }

  async restart() {
    await this.quit();
    await this.start(this.file);
  }

  /** Asks the file through the command line, as a script would. */
  call(command: string, input: object = {}) {
    return JSON.parse(arbiter('call', this.file, command, JSON.stringify(input)));
  }

  idOf(name: string): number {
    return this.call('search', { text: name })[0].id;
  }

  stored(name: string) {
    return this.call('entry.get', { id: this.idOf(name) });
  }

  async go(screen: string) {
    const [name, screens] = Object.entries(DESTINATIONS).find(([, all]) =>
      all.includes(screen),
    ) ?? ['Tools', ['Tools']];
    await this.sidebar.getByRole('link', { name, exact: true }).click();
    if (screen !== screens[0]) await this.#screenLinks.getByText(screen, { exact: true }).click();
    await expect(this.page.getByRole('heading', { level: 1, name: screen })).toBeVisible();
  }

  get #screenLinks() {
    return this.page.locator('.pane[data-active]').locator('.siblings, .index').getByRole('link');
  }

  /** Goes to every screen that the sidebar leads to, and yields its title. */
  async *everyScreen() {
    const heading = this.page.getByRole('heading', { level: 1 }).first();
    for (const destination of await this.sidebar.locator('a:not([href*="/entry/"])').all()) {
      await destination.click();
      await expect(destination).toHaveAttribute('aria-current');
      const first = await heading.textContent();
      yield first;
      for (const title of await this.#screenLinks.allTextContents()) {
        if (title === first) continue;
        await this.#screenLinks.getByText(title, { exact: true }).click();
        await expect(heading).toHaveText(title);
        yield title;
      }
    }
  }

  async transfer(tool: 'Import…' | 'Export…') {
    await this.go('Tools');
    await this.button(tool).click();
  }

  async open(name: string) {
    await this.page.keyboard.press('ControlOrMeta+k');
    const search = this.page.getByRole('combobox', { name: 'Search entries and actions' });
    await search.fill(name);
    await this.page.keyboard.press('Enter');
    // The entry may be on screen already, while the search still has the keyboard.
    await expect(search).toBeHidden();
    await expect(this.page.getByRole('article', { name })).toBeVisible();
  }

  /** Swaps a stat block on screen for its builder, unless that is open already. */
  async editSheet(system = 'Sicarius') {
    const [edit, done] = ['Edit the sheet', 'Done editing'].map((verb) =>
      this.button(`${verb}: ${system}`),
    );
    await edit.or(done).waitFor();
    if (await edit.isVisible()) await edit.click();
  }

  async openSheet(name: string, system?: string) {
    await this.open(name);
    await this.editSheet(system);
  }

  /** A chance reads as a percentage. This finds it by its target, as in "Hide chance: 89". */
  chance(target: string) {
    return this.page.getByTitle(`${target} or less`, { exact: true });
  }

  /** What is left of a pool in a stat block. */
  pool(name: string) {
    return this.page.getByRole('group', { name, exact: true }).locator('.amounts > b');
  }

  async changePool(name: string, typed: string) {
    await this.button(`Edit ${name} left`).click();
    await this.box(`Change ${name}`).fill(typed);
    await this.page.keyboard.press('Enter');
  }

  button(name: string | RegExp, within: Locator = this.page.locator('body')) {
    return within.getByRole('button', { name, exact: true });
  }

  box(name: string) {
    return this.page.getByLabel(name, { exact: true });
  }

  card(name: string) {
    return this.page.getByRole('region', { name, exact: true });
  }

  /** What turns a value that is shown as text, or offered on the "Add" line, into its control. */
  opener(name: string) {
    return this.button(new RegExp(`^(Edit|Add) ${escapeRegExp(name)}$`, 'i'));
  }

  /** Brings a control on show, and says whether that took a click. */
  async edit(name: string, control = this.box(name)) {
    await control.or(this.opener(name)).first().waitFor();
    const isClosed = (await control.count()) === 0;
    if (isClosed) await this.opener(name).click();
    return isClosed;
  }

  /** The value beside a caption in an entry's details. */
  fact(name: string) {
    const caption = this.page.locator('.caption').getByText(name, { exact: true });
    return this.page.locator('.fact', { has: caption }).locator('> :last-child');
  }

  async fill(name: string, value: string) {
    await this.edit(name);
    await this.box(name).fill(value);
    await this.box(name).blur();
    await this.saved();
  }

  /** Names what a click has just made, once its page is there. */
  async nameIt(name: string) {
    await expect(this.box('Name')).toHaveValue(/^(New|Unnamed) /);
    await this.fill('Name', name);
  }

  async create(list: string, noun: string, name: string) {
    await this.go(list);
    await this.button(`New ${noun}`).first().click();
    await this.nameIt(name);
  }

  async choose(name: string, value: string) {
    await this.edit(name);
    await this.box(name).selectOption(value);
    await this.saved();
  }

  /** Opens an entry picker, types a name and takes the option that begins with `option`. */
  async pick(picker: string, name: string, option = name) {
    const button = this.button(new RegExp(`^${picker}(:|$)`));
    if (!(await this.edit(picker, button))) await button.click();
    await this.page.getByLabel('Find by name').fill(name);
    await this.page
      .getByRole('listbox', { name: picker })
      .getByRole('option', { name: new RegExp(`^${option}`) })
      .first()
      .click();
    await this.saved();
  }

  async setLevel(level: string, how = 'Changes from today') {
    await this.box('C/O level').fill(level);
    await this.button(how).click();
    await expect(this.button('Cancel')).toBeHidden();
  }

  async act(deed: string) {
    await this.button('Act').click();
    await this.page.getByRole('menuitem', { name: deed, exact: true }).click();
  }

  /** Goes through with the deed on screen: with these real dice, or else with its own. */
  async goAhead(rolls: number[] = []) {
    await this.button(rolls.length > 0 ? 'Use real dice' : 'Go ahead').click();
    for (const [index, roll] of rolls.entries()) {
      await expect(this.box('Dice').getByRole('listitem')).toHaveCount(index);
      await this.page.getByRole('textbox', { name: /: \d+d\d+$/ }).fill(String(roll));
      await this.page.keyboard.press('Enter');
    }
    await expect(this.card('Report')).toBeVisible();
  }

  /** Goes through with the deed on screen, with real dice for the throws of these names. */
  async throwDice(rolls: Record<string, number>) {
    await this.button('Use real dice').click();
    for (const [name, roll] of Object.entries(rolls)) {
      await this.box(name).fill(String(roll));
      await this.box(name).press('Enter');
    }
  }

  async closeReport(saying: string) {
    await expect(this.dialog).toContainText(saying);
    await this.button('Done').click();
  }

  async advance(leap: string) {
    await this.page.getByTitle('Advance the clock').click();
    await this.button(leap).click();
    await expect(this.card('Report')).toBeVisible();
    await this.page.keyboard.press('Escape');
  }

  async saved() {
    await expect(this.box('Save status')).toHaveText('Saved');
  }

  async undo() {
    await this.page.keyboard.press('ControlOrMeta+z');
    await expect(this.button(/^Redo: /)).toBeVisible();
  }

  /** The names in the rows of the table on screen. */
  names() {
    return this.page.getByRole('table').getByRole('rowheader').getByRole('link');
  }
}

export const test = base.extend<{ app: App }>({
  app: async ({ context }, provide, { project }) => {
    const app = new App((home, file) =>
      project.name === 'electron'
        ? startInElectron(home, file)
        : startInBrowser(context, home, file),
    );
    await provide(app);
    await app.quit();
    rmSync(app.home, { recursive: true, force: true });
    expect(app.faults).toEqual([]);
  },
});
