import { CHARACTERS } from '#shared/model/kinds.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import type { Plan } from '#shared/rules/world/deed.ts';
import {
  askEntry,
  askIf,
  askNumber,
  type Earlier,
  type Scene,
} from '#shared/rules/world/questions.ts';
import type { WorldEntry } from '#shared/rules/world/world.ts';
import { CT } from '../charts/play.ts';
import { Actor } from '../play/actor.ts';
import { earnKarm, karmFigures } from '../play/karm.ts';
import { castingChance, requireCastable, timeOfPulses } from '../spell/casting.ts';
import { componentsOf, costOf, foundationOf } from '../sheets/spell.ts';
import { makerFrom, webCosts } from '../item/forge.ts';
import type { Making, Web } from '../sheets/item.ts';
import type { WorkUnderWay } from '../item/works.ts';
import { askWork, makerIn, underWay, workIn } from './webMaking.ts';
import { makingDeed } from './groups.ts';

function hang(
  scene: Scene,
  maker: Actor,
  work: WorkUnderWay,
  web: Web,
  given: { foundation?: number; preparation?: number },
): Plan {
  const { world, actor: item } = scene;
  const { foundation = 0, preparation = 0 } = given;
  requireCastable(maker, web.name, web, web.spellId);
  const { BCC, chance } = castingChance(maker, web, { link: 100, foundation, preparation });
  const spellPow = webCosts(web, world.charts).spellPow.value;
  return {
    figures: [chance, BCC, ...karmFigures(maker, spellPow)],
    perform(dice) {
      const margin = maker.attempt(dice, chance, ...componentsOf(web));
      world.pass(
        timeOfPulses(maker, preparation + foundationOf(web, world.charts).AP.value + 1).value,
      );
      if (margin < 0) {
        work.making.invested = Math.max(0, work.pow.value + margin);
        world.tell({
          about: item.id,
          text: `${web.name} loses ${formatNumber(work.pow.value - work.making.invested)} POW of its investment.`,
        });
        return `${maker.name} fails to hang ${web.name}`;
      }
      const snapshot = makerFrom(maker.entry.id, maker.name, maker.sheet, world.charts);
      Object.assign(web, {
        making: undefined,
        maker: snapshot,
        HSR: undefined,
        chargesSpent: 0,
        cellPow: undefined,
        returnsAt: undefined,
      });
      world.tell({ about: item.id, text: `${web.name} is finished.` });
      earnKarm(maker, spellPow, dice);
      return `${maker.name} hangs ${web.name} in ${item.name}`;
    },
  };
}

function afterWebRoll(making: Making, works: boolean): [next: Making | undefined, text: string] {
  const stage = (bank: true | undefined, invested = 0): Making => ({ ...making, bank, invested });
  if (making.bank && works) return [undefined, 'The Multi-Web is ready for its spells.'];
  if (making.bank) return [stage(undefined), 'The bank fails, and takes the matrix with it.'];
  if (works) return [stage(true), 'The matrix holds. Its bank is next.'];
  const half = Math.floor(making.invested / 2);
  return [stage(undefined, half), 'The matrix fails, and half of its POW is lost.'];
}

function build(
  { world, actor: item }: Scene,
  maker: Actor,
  { name, part, making }: WorkUnderWay,
): Plan {
  const chance = maker.ready('Web').chance('Web');
  return {
    figures: [chance],
    warnings: [
      making.bank ? 'A failure ruins the matrix too.' : 'A failure loses half of the investment.',
    ],
    perform(dice) {
      const works = maker.attempt(dice, chance, 'Web') >= 0;
      const [next, text] = afterWebRoll(making, works);
      Object.assign(part, { making: next, bankSpent: 0 });
      world.tell({ about: item.id, text });
      world.pass(CT);
      return `${maker.name} ${works ? 'completes' : 'spoils'} ${name.replace('The', 'the')} in ${item.name}`;
    },
  };
}

const whole = (scene: Scene): WorkUnderWay[] => underWay(scene).filter(({ needs }) => needs === 0);
const isSpell = (scene: Scene, earlier: Earlier): boolean => !!workIn(underWay(scene), earlier).web;

export const complete = makingDeed({
  id: 'sicarius.complete',
  title: 'Complete a Web',
  about:
    'With all its POW in, a spell takes the casting roll, and a matrix or bank the Web roll. A failed casting takes the miss off the investment.',
  offered: (scene) => whole(scene).length > 0,
  questions: {
    work: askWork(whole),
    maker: askEntry('Maker', CHARACTERS, makerIn),
    foundation: askIf(
      isSpell,
      askNumber('Foundation at hand', 0, 100_000, (scene, earlier) => {
        const [web, { charts }] = [workIn(underWay(scene), earlier).web as Web, scene.world];
        return foundationOf(web, charts).points.value || costOf(web, charts).CL.value;
      }),
    ),
    preparation: askIf(
      isSpell,
      askNumber('AP of preparing', 0, 9999, ({ world }, { maker }) =>
        new Actor(world, maker as WorldEntry).stat('RE'),
      ),
    ),
  },
  plan(scene, given) {
    const work = workIn(underWay(scene), given);
    const maker = new Actor(scene.world, given.maker).ready();
    return work.web ? hang(scene, maker, work, work.web, given) : build(scene, maker, work);
  },
});
