import { Refusal } from '#shared/refusal.ts';
import { formatSpan } from '#shared/text/spans.ts';
import { HOUR } from '#shared/rules/calendar/units.ts';
import { deedsOf } from '#shared/rules/world/deed.ts';
import { askChoice, askFlag, type Scene } from '#shared/rules/world/questions.ts';
import { kiLeft, kiSpent } from '../character/energy.ts';
import { totalKi } from '../people/sheele.ts';
import { scheduleMending } from '../item/clock.ts';
import { exoFigures, fullQuality } from '../item/gear.ts';
import type { Exo } from '../item/sheet.ts';
import { wornWarnings } from '../item/worn.ts';
import { hasPart, requireHolder, requirePart } from './deedParts.ts';
import { characterOf, itemOf } from '../item/inWorld.ts';

const exoDeed = deedsOf('item', 'Exo-Equip');

const isBound = ({ world, actor }: Scene): boolean =>
  itemOf(world, actor).exo?.boundAt !== undefined;

function requireWhole(scene: Scene): Exo {
  const exo = requirePart(scene, 'exo');
  if (exo.boundAt === undefined) throw new Refusal(`Bind ${scene.actor.name} first.`);
  if (exo.broken) throw new Refusal(`${scene.actor.name} is broken, and has yet to reform.`);
  return exo;
}

const bind = exoDeed({
  id: 'anima.bind',
  title: 'Bind it to the soul',
  about:
    'An hour’s ritual for whoever holds it. The LP are booked; take the DP and MK from your own sheet.',
  offered: (scene) => hasPart('exo')(scene) && !isBound(scene),
  questions: {},
  plan(scene) {
    const { world, actor } = scene;
    const [exo, owner] = [requirePart(scene, 'exo'), requireHolder(scene)];
    if (isBound(scene)) throw new Refusal(`${actor.name} is bound already.`);
    if (itemOf(world, actor).demonic)
      throw new Refusal('A demonic item can never be Exo-Equipped.');
    const { sacrifice } = exoFigures(exo);
    return {
      figures: [sacrifice],
      warnings: wornWarnings(scene),
      perform() {
        const sheet = characterOf(world, owner);
        sheet.sacrificed += sacrifice.value;
        Object.assign(exo, { boundAt: sheet.level, broken: false, lostQuality: 0 });
        world.tell({ about: owner.id, text: `Gives up ${sacrifice.value} each of DP, MK and LP.` });
        world.pass(HOUR);
        return `${owner.name} binds ${actor.name}`;
      },
    };
  },
});

const manifest = exoDeed({
  id: 'anima.manifest',
  title: 'Call or dismiss it',
  about: 'Pays the Ki from its owner’s pools.',
  offered: isBound,
  questions: { plain: askFlag('Without its perks') },
  plan(scene, { plain }) {
    const [exo, owner] = [requireWhole(scene), requireHolder(scene)];
    const { ki } = exoFigures(plain ? { ...exo, perks: {}, fusedSets: 0 } : exo);
    const [sheet, { charts }] = [characterOf(scene.world, owner), scene.world];
    const left = kiLeft(ki, sheet, charts);
    const paid = totalKi(sheet.ki) - totalKi(left);
    return {
      figures: [kiSpent(ki, sheet, charts)],
      perform() {
        sheet.ki = left;
        return `${owner.name} pays ${paid} Ki for ${scene.actor.name}`;
      },
    };
  },
});

const damage = exoDeed({
  id: 'anima.damage',
  title: 'Damage or break it',
  about:
    'The clock mends it. Breaking dismisses it, and an owner who cannot pay that Ki loses the bond.',
  offered: isBound,
  questions: { harm: askChoice('Harm', ['Loses 5 of quality', 'Breaks']) },
  plan(scene, { harm }) {
    const { world, actor } = scene;
    const [exo, owner] = [requireWhole(scene), characterOf(world, requireHolder(scene))];
    const { ki } = exoFigures(exo);
    const breaks = harm === 'Breaks';
    const lapses = breaks && totalKi(owner.ki) < ki.value;
    return {
      figures: breaks ? [kiSpent(ki, owner, world.charts)] : [],
      warnings: lapses ? ['The owner cannot pay the Ki, so the bond will break.'] : [],
      perform() {
        exo.broken = breaks;
        exo.lostQuality = breaks
          ? Math.max(0, fullQuality(itemOf(world, actor), exo))
          : exo.lostQuality + 5;
        if (lapses) {
          delete exo.boundAt;
          delete exo.mendsAt;
          world.tell({
            about: actor.id,
            text: 'The bond breaks: refund its DP and MK.',
            decision: true,
          });
          return `${actor.name} breaks for good`;
        }
        if (breaks) owner.ki = kiLeft(ki, owner, world.charts);
        scheduleMending(exo, world.now);
        world.tell(
          `It ${breaks ? 'reforms' : 'regains 5'} in ${formatSpan((exo.mendsAt ?? 0) - world.now)}.`,
        );
        return `${actor.name} ${breaks ? 'breaks' : 'is damaged'}`;
      },
    };
  },
});

export const exoDeeds = [bind, manifest, damage];
