import { compact } from 'es-toolkit';
import { Refusal } from '#shared/refusal.ts';
import { countOf, formatSigned } from '#shared/text/numbers.ts';
import { HOUR } from '#shared/rules/calendar/units.ts';
import { appendRow } from '#shared/rules/rows.ts';
import { deedsOf, defineDeed } from '#shared/rules/world/deed.ts';
import { askChoice, askEntry } from '#shared/rules/world/questions.ts';
import { stoneSetting } from '../artifacts/runes.ts';
import { qualityOf, rungsBeyond, SUPPLIES } from '../gear/forging.ts';
import { keysOf } from '#shared/values.ts';
import { powersOf } from '../item/artifact.ts';
import { forgingFigures } from '../item/gear.ts';
import { artifact } from '../item/sheet.ts';
import { askWorker, Check, hasPart, hours, modifier, requirePart } from './deedParts.ts';
import { itemOf } from '../item/inWorld.ts';

const forgingDeed = deedsOf('item', 'Forging');
const smith = askWorker('Smith');

export const prepare = forgingDeed({
  id: 'anima.prepare',
  title: 'Prepare the material',
  about: 'Smelts, cures or seasons it. Good work helps the forging, and poor work mars it.',
  offered: hasPart('forging'),
  questions: {
    smith,
    supply: askChoice(
      'Raw material',
      keysOf(SUPPLIES).toSorted((a, b) => Number(b === 'Normal') - Number(a === 'Normal')),
    ),
    modifier,
    hours,
  },
  plan(scene, given) {
    const { world, actor } = scene;
    const forging = requirePart(scene, 'forging');
    const { prepareDc: dc } = forgingFigures(forging, world.charts);
    const check = new Check(world, given.smith, 'Forging', {
      Supply: SUPPLIES[given.supply],
      Modifiers: given.modifier,
    });
    return {
      figures: [dc, check.chance(dc.value)],
      perform(dice) {
        forging.prepared = rungsBeyond(dc.value, check.roll(dice, dc.value));
        world.tell(`Rungs over the DC: ${formatSigned(forging.prepared)}.`);
        world.pass(HOUR * given.hours);
        return `${given.smith.name} prepares ${forging.material} for ${actor.name}`;
      },
    };
  },
});

export const forge = forgingDeed({
  id: 'anima.forge',
  title: 'Forge it',
  about: 'Uses up the prepared material, and sets the quality of the piece.',
  offered: hasPart('forging'),
  questions: { smith, modifier, hours },
  plan(scene, given) {
    const { world, actor } = scene;
    const forging = requirePart(scene, 'forging');
    const { modifier: material, top } = forgingFigures(forging, world.charts);
    const check = new Check(world, given.smith, 'Forging', {
      [forging.material]: material.value,
      Modifiers: given.modifier,
    });
    const short = Math.min(0, forging.prepared ?? 0);
    return {
      figures: [check.chance(forging.dc), material, top],
      warnings: compact([
        forging.prepared === undefined &&
          'No material has been prepared, so it counts as bought ready.',
        short < 0 && `Poor preparation lowers the result by ${countOf(-short, 'rung')}.`,
      ]),
      perform(dice) {
        const quality = qualityOf(
          rungsBeyond(forging.dc, check.roll(dice, forging.dc)) + short,
          top.value,
        );
        delete forging.prepared;
        world.pass(HOUR * given.hours);
        if (quality === undefined)
          return `${given.smith.name} ruins the material for ${actor.name}`;
        itemOf(world, actor).quality = quality;
        return `${given.smith.name} forges ${actor.name} at quality ${formatSigned(quality)}`;
      },
    };
  },
});

export const setStone = defineDeed({
  id: 'anima.setStone',
  title: 'Set the runestone',
  group: 'Artifice',
  about: 'Gives the stone’s power to another object, which the socket weakens.',
  subject: 'item',
  offered({ world, actor }) {
    const stone = itemOf(world, actor).artifact;
    return stone?.runestone === true && stone.made;
  },
  questions: { smith, host: askEntry('Set it in', ['item']), modifier },
  plan(scene, given) {
    const { world, actor } = scene;
    const [stone, host] = [requirePart(scene, 'artifact'), itemOf(world, given.host)];
    const [power] = powersOf(stone);
    if (!power || !stone.made || !stone.runestone)
      throw new Refusal(`${actor.name} is not a finished runestone.`);
    if (given.host.id === actor.id) throw new Refusal('Choose another object to set it in.');
    if (host.artifact?.made === false)
      throw new Refusal(`Make ${given.host.name} first, or drop its design.`);
    const { dc, fortitude, breakage } = stoneSetting.run({
      level: power.level,
      fortitude: host.fortitude,
    });
    const check = new Check(world, given.smith, 'Forging', { Modifiers: given.modifier });
    return {
      figures: [dc, check.chance(dc.value), fortitude, breakage],
      perform(dice) {
        if (!check.passes(dice, dc.value)) return `${given.smith.name} fails to set ${actor.name}`;
        host.fortitude = fortitude.value;
        host.breakage += breakage.value;
        host.artifact ??= artifact.parse({ method: 'runes', made: true });
        appendRow(host.artifact.powers, power);
        world.trash(actor.id);
        return `${given.smith.name} sets ${actor.name} in ${given.host.name}`;
      },
    };
  },
});
