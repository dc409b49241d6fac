import { countOf } from '#shared/text/numbers.ts';
import { Ground } from '#shared/rules/encounter/ground.ts';
import { choiceField, type Field, numberField } from '#shared/rules/form/field.ts';
import {
  combatantIn,
  type EncounterMode,
  type Fight,
  type Move,
  type Setting,
  type Standing,
} from '#shared/rules/encounter/mode.ts';
import { socialInitiative } from '../character/body.ts';
import { characterSheet, type CharacterSheet } from '../character/sheet.ts';
import { ANIMA } from '../sheetParts.ts';
import { GUARDED, speakerMoves } from './arguments.ts';
import {
  Debate,
  debater,
  debateState,
  type Member,
  type Own,
  STANCES,
  type State,
} from './debate.ts';
import { Exchange } from './exchange.ts';
import { fastestFirst, INITIATIVE_SETTING, rested, rollCheck } from './rounds.ts';
import { gossipMoves, hasHeard, murmur } from './rumor.ts';
import { ATTACKS, defence, isExtreme, mood, weapon, WEAPONS } from './social.ts';

const ROUND_SECONDS = 60;
const ROUNDS_BEFORE_A_VERDICT = 5;

const ownSetting = (field: Field): Setting => ({ ...field, path: ['own', field.key] });

/** With `usual`, the choice can be left to the rules. */
function choice(key: string, label: string, names: readonly string[], usual?: string): Field {
  return choiceField(key, label, usual ? [{ value: '', label: usual }, ...names] : names);
}

const STANCE = ownSetting(choice('stance', 'Stance', STANCES, 'By the side'));
const SPEAKER_SETTINGS: Setting[] = [
  STANCE,
  ownSetting(numberField('committed', 'Social LP committed, in %', '100', 0)),
  ownSetting(choice('mood', 'Mood', mood.options, 'The strongest allowed')),
  ownSetting(choice('weapon', 'Weapon', weapon.options)),
  ownSetting(choice('defence', 'Defends with', defence.options, 'The better skill')),
  INITIATIVE_SETTING,
  ...[...ATTACKS, ...defence.options].map((skill): Setting => ({
    ...numberField(skill, skill, '0'),
    path: ['sheet', 'skills', skill],
  })),
];
const LISTENER_SETTINGS = [
  STANCE,
  ownSetting(numberField('lean', 'Leans against, in % (for: below 0)', '0')),
  ownSetting(numberField('multiple', 'Crowd multiple', 'by the headcount', 1)),
];

class SocialFight implements Fight {
  readonly ground: Ground;
  readonly #debate: Debate;

  constructor(debate: Debate, ground: Ground) {
    this.ground = ground;
    this.#debate = debate;
  }

  enter(id: number): void {
    const debate = this.#debate;
    const member = this.#member(id);
    const { own, sheet } = member;
    own.stance = debate.stance(member);
    if (debate.listens(member)) return;
    own.available ??= debate.full(member).value - sheet.social.lost;
    const speed = { label: own.weapon, value: WEAPONS[own.weapon].speed };
    own.initiative ??= rollCheck(debate.table, member, 'Initiative', [
      ...socialInitiative(sheet, debate.table.charts).terms,
      speed,
    ]);
  }

  settle(): void {
    const debate = this.#debate;
    const speakers = debate.speakers();
    if (this.acting() === undefined && speakers.length > 0) {
      debate.state.round += 1;
      debate.state.done = [];
      for (const member of speakers) {
        if (isExtreme(debate.mood(member))) member.sheet.social.extremeRounds += 1;
        for (const key of ['initiative', 'freeDefences', 'gossiped'] as const)
          delete member.own[key];
      }
      murmur(debate);
    }
    // A listener who has taken the floor needs an initiative too.
    for (const { id } of speakers) this.enter(id);
  }

  when = (): string => `Round ${this.#debate.state.round}`;
  seconds = (): number => this.#debate.state.round * ROUND_SECONDS;
  settings = (id: number): Setting[] =>
    this.#debate.listens(this.#member(id)) ? LISTENER_SETTINGS : SPEAKER_SETTINGS;
  acting = (): number | undefined =>
    fastestFirst(this.#debate.speakers()).find(({ id }) => !this.#debate.state.done.includes(id))
      ?.id;

  order(): number[] {
    const { members, listens, listeners } = this.#debate;
    return [...fastestFirst(members.filter((member) => !listens(member))), ...listeners()].map(
      ({ id }) => id,
    );
  }

  standing(id: number): Standing {
    const [debate, member] = [this.#debate, this.#member(id)];
    const position = debate.position(member);
    const full = debate.full(member);
    const listens = debate.listens(member);
    const { left, shield, guarded, freeDefences = 0, initiative = '' } = member.own;
    const conditions = [
      listens ? 'Listens' : `Argues ${debate.stance(member).toLowerCase()}`,
      debate.isConvinced(member) ? 'Won over' : debate.mood(member),
      left,
      shield > 0 && `Shield ${shield}`,
      guarded && 'Pure Defense',
      freeDefences > 0 && countOf(freeDefences, 'free defence'),
      hasHeard(debate, member) && 'Has heard the rumor',
      listens && debate.state.verdict && `Verdict: ${debate.state.verdict}`,
    ];
    return {
      fate: debate.isOut(member) ? 'down' : 'up',
      pools: [
        {
          label: position === 0 ? 'Undecided' : position > 0 ? 'Against' : 'For',
          left: Math.abs(position),
          full: full.value,
        },
      ],
      figures: [full],
      conditions: conditions.filter((condition) => typeof condition === 'string'),
      turn: listens ? '' : String(initiative),
    };
  }

  moves(id: number): Move[] {
    const [debate, member] = [this.#debate, this.#member(id)];
    if (debate.listens(member)) return this.#verdict();
    if (debate.isOut(member)) return [];
    const acts = id === this.acting();
    const concede = (): void => {
      member.own.left = 'Concedes';
      debate.table.say?.(`${member.name} concedes.`);
    };
    const exchange = new Exchange(debate, member);
    const options = speakerMoves(exchange);
    // Out of turn, an argument is a counter or a free attack, and uses up no turn.
    const moves: Move[] = [
      ...(acts
        ? [...options, { id: 'next', label: 'Let it pass', fields: [], make() {} }]
        : options.filter((move) => move.id === 'argue')),
      { id: 'concede', label: 'Concede', fields: [], make: concede },
    ];
    const own = moves.map((move): Move => ({
      ...move,
      make: (answers) => {
        move.make(answers);
        if (acts) {
          debate.state.done.push(id);
          member.own.guarded = GUARDED.includes(move.id) || undefined;
        }
        this.settle();
      },
    }));
    return [...own, ...gossipMoves(exchange)];
  }

  #member = (id: number): Member => combatantIn(this.#debate.members, id);

  #verdict(): Move[] {
    const { state, table } = this.#debate;
    if (state.verdict || state.round <= ROUNDS_BEFORE_A_VERDICT) return [];
    const make: Move['make'] = (answers) => {
      state.verdict = answers.text('verdict');
      table.say?.(`The audience decides: ${state.verdict}.`);
    };
    return [
      {
        id: 'verdict',
        label: 'Give a verdict',
        fields: [choice('verdict', 'Verdict', ['For', 'Against', 'A tie'])],
        make,
      },
    ];
  }
}

export const socialMode: EncounterMode<State, CharacterSheet, Own> = {
  id: 'anima.social',
  title: 'Anima: social combat',
  about:
    'A debate with moods and maneuvers. The first side argues for, and a side named Audience listens.',
  system: ANIMA,
  schemas: { state: debateState, sheet: characterSheet, own: debater },
  rested,
  open: (situation, table) =>
    new SocialFight(new Debate(situation, table), new Ground(situation.map)),
};
