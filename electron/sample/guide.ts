import type { SampleFiller } from './filler.ts';

const GUIDE = `[[The Warden Stone]] has cracked, and [[Tessaly]] drifts towards Chaos. [[The Party]] has been hired to find out who struck it. Try anything: Ctrl+Z undoes it, even after a restart, and F1 opens the manual.

## Prepare

- **Notes.** Click any text or detail to change it, and type / to insert something. Hover over a link, Shift-click one to open it at the side, or roll 2d6+1. Ctrl+K finds anything: type *soren*, or *tag:suspect realm:tessaly*.
- **Secrets.** Read [[The Warden Stone]], then click the eye at the top to read it as your players would.
- **People.** In **People**, sort, filter, generate NPCs, or tick some rows and move them together. Its **Relationships** tab draws who is tied to whom.
- **Plots.** [[Who cracked the Warden Stone?]] has steps and clocks, and [[Session 2: The carter’s load]] its scenes and clues.
- **Places and dates.** Follow the pins of [[Chart of the Kingdom]], roll on [[Meetings on the road]], and see what is coming in **Calendar** and what has been in **Timeline**.

## Play

- **At the table** has the scenes, the party, the fight, a log and the screen for your players. **Print**, under **Tools**, makes sheets, cards and handouts.
- The dice tray rolls formulas and checks. Simulate [[Ambush at the ford]] to see how deadly it is, then run it.
- Click the date at the top to let time pass. Wounds heal and spells lapse, and **Chronicle** tells what happened.

## Let the rules keep the books

- Open [[Sabeth Orrow]], hover over a chance to see how it was worked out, and click it to roll.
- Drag the level of [[Tessaly]] to see whose skills and which Webs would change.
- Change the duration of [[Hearthbrand]]. Then move [[The Party]] to [[Emberwaste]] and look at its chance again.
- Under **Settings**, **Rule systems** switches between the games and **Charts** holds your house rules. Under **Tools**, **Calculators** has every formula and **Audit** whatever breaks a rule.

## Keep it

- **Import** takes a vault, a spreadsheet, or Foundry and Kanka files. **Export** writes Markdown, JSON, CSV or a website for your players.
- **Activity** reverts one old step on its own, and **Backups** are made as you work.`;

/** Comes last, so that its links find their entries. */
export const addGuide: SampleFiller = ({ campaign, idOf }) => {
  campaign.call('entry.update', { id: idOf('Start here'), set: { body: GUIDE } });
};
