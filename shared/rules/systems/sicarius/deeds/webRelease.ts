import { CHARACTERS } from '#shared/model/kinds.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import { figure } from '#shared/rules/figure.ts';
import { holderOf } from '#shared/rules/world/holding.ts';
import {
  askChoice,
  askEntries,
  askEntry,
  askFlag,
  askIf,
  askOptionalEntry,
  type Earlier,
  type Question,
  type Scene,
} from '#shared/rules/world/questions.ts';
import type { WorldEntry } from '#shared/rules/world/world.ts';
import { Actor, SICARIUS } from '../play/actor.ts';
import { OPENING_POW, planChannel } from '../play/channelling.ts';
import { askLink, together } from '../play/links.ts';
import { isHelpful, isHostile, TARGET_KINDS } from '../spell/uses.ts';
import { webCosts } from '../item/forge.ts';
import { enchantsItself, planRelease } from '../item/release.ts';
import {
  chargeSource,
  isFinished,
  itemSheet,
  type ItemSheet,
  type Web,
  websOf,
} from '../sheets/item.ts';
import { webDeed } from './groups.ts';

export const sheetIn = ({ world, actor }: Scene): ItemSheet =>
  world.sheet(actor.id, SICARIUS, itemSheet);

const websThat = (scene: Scene, passes: (web: Web) => boolean): [string, Web][] =>
  websOf(sheetIn(scene)).filter(([, web]) => passes(web));

function askWeb(passes: (web: Web) => boolean): Question<string> {
  return askChoice('Web', (scene) =>
    websThat(scene, passes).map(([value, { name }]) => ({ value, label: name })),
  );
}

const webIn = (scene: Scene, { web }: Earlier): Web => sheetIn(scene).webs[web as string] as Web;

const release = webDeed({
  id: 'sicarius.release',
  title: 'Release a Web',
  about: 'A failure loses the use on a d100 at or under half the miss.',
  offered: (scene) => websThat(scene, isFinished).length > 0,
  questions: {
    web: askWeb(isFinished),
    user: askOptionalEntry('User', CHARACTERS, holderOf),
    targets: askEntries('Targets', TARGET_KINDS, true, (scene, earlier) => {
      const web = webIn(scene, earlier);
      if (enchantsItself(sheetIn(scene), web)) return [scene.actor];
      return isHelpful(web) ? [earlier.user as WorldEntry | undefined] : [];
    }),
    link: askLink('targets', (_, { user }) => user as WorldEntry | undefined),
    resisted: askIf(
      (_, { targets }) => (targets as WorldEntry[]).some(({ kind }) => CHARACTERS.includes(kind)),
      askFlag('The targets resist', (scene, earlier) => isHostile(webIn(scene, earlier))),
    ),
  },
  plan: ({ world, actor: item }, { web: webId, resisted = false, ...given }) =>
    planRelease(world, { item, webId, resisted, ...given }),
});

export const isEmptyCell = (web: Web): boolean =>
  chargeSource(web) === 'cell' && web.chargesSpent > 0 && isFinished(web);

const recharge = webDeed({
  id: 'sicarius.recharge',
  title: 'Recharge a cell',
  about: `Channel the spell’s own POW into it, over as many sittings as it takes. Each costs ${OPENING_POW} POW, and 1.5 for each point sent.`,
  crossesRealms: true,
  offered: (scene) => websThat(scene, isEmptyCell).length > 0,
  questions: {
    web: askWeb(isEmptyCell),
    channeller: askEntry('Channeller', CHARACTERS, holderOf),
    link: askLink(
      ({ actor }) => actor,
      (_, { channeller }) => channeller as WorldEntry,
    ),
  },
  plan(scene, given) {
    const { world, actor: item } = scene;
    const [web, actor] = [webIn(scene, given), new Actor(world, given.channeller)];
    const [full, held] = [webCosts(web, world.charts).spellPow.value, web.cellPow ?? 0];
    const needs = figure(
      'POW needed',
      Math.max(0, full - held),
      'The spell’s POW − what is in the cell',
      { Spell: full, 'In the cell': -held },
    );
    const channel = planChannel(actor, item, {
      link: given.link,
      seen: together(world, actor.entry, item),
      wanted: needs.value,
    });
    return {
      figures: [channel.chance, needs],
      perform(dice) {
        const sent = channel.open(dice);
        if (sent === undefined) return `${actor.name} fails to recharge ${web.name}`;
        const whole = sent >= needs.value;
        web.cellPow = whole ? undefined : held + sent;
        if (whole) web.chargesSpent = 0;
        const text = whole
          ? `${web.name} is charged.`
          : `${web.name} holds ${formatNumber(held + sent)} of ${formatNumber(full)} POW.`;
        world.tell({ about: item.id, text });
        return `${actor.name} recharges ${web.name}`;
      },
    };
  },
});

export const releaseDeeds = [release, recharge];
