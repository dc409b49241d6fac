import { createInterface } from 'node:readline';
import { z } from 'zod';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { offerSystems, withSystems } from '#shared/rules/loadedSystems.ts';
import { allRules, findRule } from '#shared/rules/allRules.ts';
import { systemRegistry } from '#shared/rules/systems/registry.ts';
import { calculate } from '#shared/rules/rule.ts';
import { countOf } from '#shared/text/numbers.ts';
import { toFailure } from '#electron/core/file/failures.ts';
import { parseJson } from './text.ts';

const question = z.object({ rule: z.string(), given: z.unknown().default({}) });

offerSystems(systemRegistry);

async function answer(name: string, given: unknown): Promise<string> {
  return JSON.stringify(calculate(await withSystems(() => findRule(name)), given));
}

async function listRules(): Promise<void> {
  for (const { name, title, input } of await withSystems(allRules)) {
    const { properties = {}, required = [] } = z.toJSONSchema(input, { io: 'input' });
    const fields = Object.keys(properties).map((field) =>
      required.includes(field) ? field : `[${field}]`,
    );
    console.log(`${name}\t${title}\t${fields.join(' ')}`);
  }
}

async function answerLines(): Promise<void> {
  let failures = 0;
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    if (line.trim() === '') continue;
    try {
      const { rule, given } = parseOrRefuse(question, parseJson(line.trim()));
      process.stdout.write(`${await answer(rule, given)}\n`);
    } catch (error) {
      failures += 1;
      process.stdout.write(`${JSON.stringify({ error: toFailure(error).message })}\n`);
    }
  }
  if (failures > 0) throw new Refusal(`${countOf(failures, 'line')} could not be calculated.`);
}

export async function calc(
  rule: string | undefined,
  json = '{}',
  options: { list?: boolean },
): Promise<void> {
  if (options.list) await listRules();
  else if (rule) console.log(await answer(rule, parseJson(json)));
  else await answerLines();
}
