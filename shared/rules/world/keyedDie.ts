/** The last step of MurmurHash3, after which every bit depends on every other. */
function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

const GOLDEN = 0x9e3779b9;
const mix = (state: number, value: number): number => scramble((state + GOLDEN) ^ value);

/**
 * A die that depends on its key alone. It is cheap to make and to roll: a year of the clock makes
 * millions of them, and a simulation rolls one millions of times.
 */
export class KeyedDie {
  #state: number;

  constructor(seed: number, entryId: number, process: string, at: number) {
    let state = mix(mix(mix(mix(0, seed), entryId), at % 2 ** 32), Math.floor(at / 2 ** 32));
    for (let index = 0; index < process.length; index++)
      state = Math.imul(state, 31) + process.charCodeAt(index);
    this.#state = scramble(state);
  }

  roll(sides: number): number {
    this.#state = (this.#state + GOLDEN) | 0;
    return 1 + Math.floor(((scramble(this.#state) >>> 0) / 2 ** 32) * sides);
  }
}
