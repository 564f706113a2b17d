import type { Argv, CommandModule } from 'yargs';
import { UsageError } from './failures.ts';

interface Command<Options> {
  readonly command: string;
  readonly describe: string;
  builder(yargs: Argv): Argv<Options>;
  /** Imports what it needs when it runs, so that no command pays for another's start. */
  handler(options: Options): void | Promise<void>;
}

export function defineCommand<Options>(command: Command<Options>): CommandModule {
  return command as unknown as CommandModule;
}

/** A command such as `retro solve`, whose subcommands are the files of its folder. */
export function defineGroup(
  name: string,
  describe: string,
  example: string,
  members: Record<string, CommandModule>,
): CommandModule {
  return defineCommand({
    command: name,
    describe,
    builder: (yargs) =>
      yargs.command(Object.values(members)).demandCommand(1, `say what to do after "${name}"`).example(example, ''),
    handler: () => {},
  });
}

/** For an option's `coerce`. */
export function wholeNumber(name: string, min: number, max: number): (value: unknown) => number {
  return (value) => {
    if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) return value;
    throw new UsageError(`${name} must be a whole number from ${min} to ${max}`);
  };
}

/** The settings of an option that takes one piece of text, such as a path. */
export function textOption(describe: string): {
  type: 'string';
  describe: string;
  requiresArg: true;
  coerce: (value: unknown) => string;
} {
  const coerce = (value: unknown): string => {
    if (typeof value === 'string' && value !== '') return value;
    throw new UsageError(`give one value for "${describe}"`);
  };
  return { type: 'string', describe, requiresArg: true, coerce };
}
