import { CHARACTERS } from '#shared/model/kinds.ts';
import { Refusal } from '#shared/refusal.ts';
import { countOf, formatNumber } from '#shared/text/numbers.ts';
import { figure } from '#shared/rules/figure.ts';
import { holderOf } from '#shared/rules/world/holding.ts';
import {
  askChoice,
  askEntry,
  askFlag,
  askIf,
  askNumber,
  askOptionalEntry,
  type Earlier,
  type Question,
  type Scene,
} from '#shared/rules/world/questions.ts';
import type { WorldEntry } from '#shared/rules/world/world.ts';
import { CT } from '../charts/play.ts';
import { personalWebsOf } from '../item/limits.ts';
import { Actor } from '../play/actor.ts';
import { planChannel } from '../play/channelling.ts';
import { linkBetween, together } from '../play/links.ts';
import { powIn, Purse, SOURCE_KINDS, sourceOf } from '../play/powSources.ts';
import { requireCastable } from '../spell/casting.ts';
import { invest } from '../item/investing.ts';
import { isFinished, type Web, websOf } from '../sheets/item.ts';
import { sheetIn } from './webRelease.ts';
import { type Work, worksOf, worksUnderWay, type WorkUnderWay } from '../item/works.ts';
import { makingDeed } from './groups.ts';

const FORMING_POW = 20;

/** A spell in a Multi-Web can never be changed. */
function canBegin({ part, web }: Work): boolean {
  return !part.making && !(web?.type === 'multi' && isFinished(web));
}

const toBegin = (scene: Scene): Work[] =>
  worksOf(sheetIn(scene), scene.world.charts)
    .filter(canBegin)
    .sort((a, b) => +isFinished(a.part) - +isFinished(b.part));
export const underWay = (scene: Scene): WorkUnderWay[] =>
  worksUnderWay(sheetIn(scene), scene.world.charts);

export function askWork(list: (scene: Scene) => Work[]): Question<string> {
  return askChoice('Web', (scene) =>
    list(scene).map(({ key, name }) => ({ value: key, label: name })),
  );
}

export function workIn<Kind extends Work>(works: Kind[], { work }: Earlier): Kind {
  return works.find(({ key }) => key === work) as Kind;
}

export const makerIn = (scene: Scene, earlier: Earlier): WorldEntry | undefined =>
  scene.world.find(workIn(underWay(scene), earlier).making.makerId);

function requireSlot(scene: Scene, web: Web): void {
  const sheet = sheetIn(scene);
  if (!sheet.multi || !isFinished(sheet.multi))
    throw new Refusal('The Multi-Web has to be finished first.');
  const taken = websOf(sheet).filter(
    ([, other]) => other !== web && other.type === 'multi' && !other.state,
  );
  if (taken.length >= sheet.multi.slots) throw new Refusal('Every slot of the Multi-Web is taken.');
}

function overLimit({ world, name, entry }: Actor): string[] {
  const { hung, limit } = personalWebsOf(world, entry);
  return hung.length < limit ? [] : [`${name} can keep only ${countOf(limit, 'personal Web')}.`];
}

const form = makingDeed({
  id: 'sicarius.form',
  title: 'Begin making a Web',
  about: `A Web is formed with a Web roll and ${FORMING_POW} POW. A Multi-Web, and a spell in one, starts with no roll. The POW is then invested.`,
  offered: (scene) => toBegin(scene).length > 0,
  questions: {
    work: askWork(toBegin),
    maker: askEntry('Maker', CHARACTERS, holderOf),
    daily: askFlag('The maker invests every day', true),
  },
  plan(scene, given) {
    const { world, actor: item } = scene;
    const { name, pow, part, web } = workIn(toBegin(scene), given);
    const formed = web !== undefined && web.type !== 'multi';
    const maker = new Actor(world, given.maker).ready(
      web && !formed ? undefined : 'Web',
      formed ? FORMING_POW : 0,
    );
    if (web) requireCastable(maker, name, web, web.spellId);
    if (web?.type === 'multi') requireSlot(scene, web);
    const chance = formed ? maker.chance('Web') : undefined;
    return {
      figures: [...(chance ? [chance] : []), { ...pow, label: 'POW to invest' }],
      warnings: isFinished(part)
        ? [`${name} stops working until it is made anew.`]
        : web?.type === 'personal'
          ? overLimit(maker)
          : [],
      perform(dice) {
        world.pass(CT);
        if (chance && maker.failsAt(dice, chance, 'Web'))
          return `${maker.name} fails to form ${name}`;
        if (chance) maker.spend(FORMING_POW);
        part.state = undefined;
        part.making = { makerId: maker.entry.id, invested: 0 };
        if (given.daily) maker.sheet.routine = { ...maker.sheet.routine, itemId: item.id };
        world.tell({
          about: item.id,
          text: `${name} is ready to take ${formatNumber(pow.value)} POW.`,
        });
        return `${maker.name} begins ${name} in ${item.name}`;
      },
    };
  },
});

const needing = (scene: Scene): WorkUnderWay[] => underWay(scene).filter(({ needs }) => needs > 0);
const isMaker = (scene: Scene, earlier: Earlier): boolean =>
  (earlier.investor as WorldEntry).id === makerIn(scene, earlier)?.id;

const investNow = makingDeed({
  id: 'sicarius.invest',
  title: 'Invest POW',
  about: 'The maker gives POW of their own or from a source. Anyone else channels it to the maker.',
  offered: (scene) => needing(scene).length > 0,
  questions: {
    work: askWork(needing),
    investor: askEntry('Who gives it', CHARACTERS, makerIn),
    source: askIf(isMaker, askOptionalEntry('Draw POW from', SOURCE_KINDS)),
    pow: askNumber('POW', 1, 1_000_000_000, (scene, earlier) => {
      const inSource = powIn(sourceOf(scene.world, earlier.source as WorldEntry | undefined));
      return Math.min(
        workIn(underWay(scene), earlier).needs,
        inSource || new Actor(scene.world, earlier.investor as WorldEntry).pow - 1,
      );
    }),
  },
  plan(scene, given) {
    const { world, actor: item } = scene;
    const [work, actor] = [workIn(underWay(scene), given), new Actor(world, given.investor)];
    const [maker, wanted] = [makerIn(scene, given), Math.min(given.pow, work.needs)];
    if (!maker) throw new Refusal(`${work.name} has no maker. Choose one on the item’s page.`);
    const purse = new Purse(actor, given.source);
    if (isMaker(scene, given)) purse.require(wanted);
    const channel = isMaker(scene, given)
      ? undefined
      : planChannel(actor, maker, {
          link: linkBetween(actor, maker).value,
          seen: together(world, actor.entry, maker),
          wanted,
        });
    const needs = figure('POW still needed', work.needs, 'The whole cost − what is invested', {
      Cost: work.pow.value,
      Invested: -work.making.invested,
    });
    return {
      figures: [...(channel ? [channel.chance] : []), needs],
      perform(dice) {
        const pow = channel ? (channel.open(dice) ?? 0) : wanted;
        if (!channel) purse.pay(pow);
        invest(world, item, work, pow, false);
        world.tell({
          about: item.id,
          text: `${work.name} holds ${formatNumber(work.making.invested)} of ${formatNumber(work.pow.value)} POW.`,
        });
        return `${actor.name} invests ${formatNumber(pow)} POW in ${item.name}`;
      },
    };
  },
});

export const makingDeeds = [form, investNow];
