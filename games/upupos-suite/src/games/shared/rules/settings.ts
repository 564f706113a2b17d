import { InputError, shortened } from '@retro/core';
import { readNumber } from './typing.ts';

/** What the player chose for a new game, by setting. */
export type Options = Readonly<Record<string, string>>;

interface SettingBase {
  readonly id: string;
  readonly label: string;
  readonly initial: string;
  /** Hides the setting unless the others make it matter. */
  applies?(options: Options): boolean;
}

export interface Choice {
  /** One lower-case word: it is saved, and typed on the text board. */
  readonly value: string;
  readonly label: string;
  readonly note?: string;
}

export interface ChoiceSetting extends SettingBase {
  readonly choices: readonly Choice[];
}

export interface NumberSetting extends SettingBase {
  readonly min: number;
  max(options: Options): number;
}

export type Setting = ChoiceSetting | NumberSetting;

function usableValue(setting: Setting, wanted: string, earlier: Options): string {
  if ('choices' in setting) return setting.choices.some(({ value }) => value === wanted) ? wanted : setting.initial;
  const number = /^\d+$/.test(wanted) ? Number(wanted) : Number(setting.initial);
  return String(Math.max(setting.min, Math.min(number, setting.max(earlier))));
}

/** A valid value for every setting, as near to the wanted ones as can be. */
export function settle(settings: readonly Setting[], wanted: Options = {}): Options {
  const options: Record<string, string> = {};
  for (const setting of settings)
    options[setting.id] = usableValue(setting, wanted[setting.id] ?? setting.initial, options);
  return options;
}

/** Changes options by typed words: a choice's value, or `setting=value`. Throws an `InputError`. */
export function withWords(settings: readonly Setting[], options: Options, words: readonly string[]): Options {
  let current = options;
  const named: Setting[] = [];
  for (const word of words) {
    const [value = '', id] = word.split('=', 2).reverse();
    const setting = settings.find(
      (candidate) =>
        (id === undefined || id === candidate.id) &&
        ('choices' in candidate ? candidate.choices.some((choice) => choice.value === value) : id !== undefined),
    );
    if (!setting) throw new InputError(`there is no option "${shortened(word, 20)}"; help lists them`);
    if ('min' in setting) readNumber(value, { name: setting.id, min: setting.min, max: setting.max(current) });
    current = settle(settings, { ...current, [setting.id]: value });
    named.push(setting);
  }
  const idle = named.find((setting) => setting.applies?.(current) === false);
  if (idle) throw new InputError(`${idle.id} has no effect with the other options as they are; help lists them`);
  return current;
}
