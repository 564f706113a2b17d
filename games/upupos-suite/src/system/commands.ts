import { InputError, shortened } from '@retro/core';
import { type Entry, entryList, joined } from './layout.ts';
import { panel } from './panel.ts';
import { closestName } from './suggest.ts';
import { Interrupt, type Question, type Terminal } from './terminal.ts';
import { type Block, draftLink, errorLine, inked, type Line, link, type Span } from './text.ts';

/** What a command returns to end its program. */
export const LEAVE: unique symbol = Symbol('leave');

/** All that the prompt, completion, help and the manual know of a command. */
export interface Command<Context> {
  readonly name: string;
  readonly aliases?: readonly string[];
  /** Such as `<id>`, or `[path]` if it may be left out. */
  readonly operands?: string;
  readonly summary: string;
  /** Shown when the operands are missing. */
  readonly example?: string;
  run(context: Context, operands: string): unknown;
  /** What its operands could become. Those that do not start with what was typed are dropped. */
  complete?(context: Context, operands: string): readonly string[] | Promise<readonly string[]>;
}

export type AnyCommand = Command<never>;

/** The first word, and what follows the space after it. */
export function splitWord(line: string): [word: string, rest: string] {
  const [head = '', word = ''] = /^\s*(\S*)\s?/.exec(line) ?? [];
  return [word, line.slice(head.length)];
}

export function namesOf({ name, aliases = [] }: AnyCommand): string[] {
  return [name, ...aliases];
}

export function findCommand<Found extends AnyCommand>(commands: readonly Found[], word: string): Found | undefined {
  // An IME types full-width letters.
  const name = word.normalize('NFKC');
  return commands.find((command) => command.name === name || command.aliases?.includes(name));
}

/** Runs the command when clicked, or starts its line if it needs more. */
export function commandLink({ name, operands }: AnyCommand): Span {
  return operands?.startsWith('<') ? draftLink(name, `${name} `) : link(name);
}

/** A program's own commands are not `clickable` on its manual page, which the shell shows. */
export function commandEntry(command: AnyCommand, clickable: boolean): Entry {
  const name = clickable ? commandLink(command) : inked('white', command.name);
  return { label: [name, command.operands ? ` ${command.operands}` : ''], summary: command.summary };
}

export function helpPanel(title: string, commands: readonly AnyCommand[]): Block {
  return panel(title, (width) =>
    entryList(
      commands.map((command) => commandEntry(command, true)),
      width,
    ),
  );
}

export function didYouMean(line: string | undefined): Line {
  return line === undefined ? [] : ['Did you mean ', link(shortened(line, 60), line), '? '];
}

/** A user's word, as a message repeats it. */
export function mention(word: string): string {
  return `"${shortened(word, 60)}"`;
}

export class MissingOperands extends InputError {}

export async function runCommand<Context>(
  command: Command<Context>,
  context: Context,
  operands: string,
): Promise<unknown> {
  const { name, operands: expected, example } = command;
  const given = operands.trim() !== '';
  if (given && !expected) throw new InputError(`${name} takes nothing after it.`);
  try {
    if (!given && example) throw new MissingOperands();
    return await command.run(context, operands);
  } catch (error) {
    if (!(error instanceof MissingOperands)) throw error;
    throw new InputError(`Usage: ${name} ${expected}. For example: ${example}`);
  }
}

async function completions<Context>(
  commands: readonly Command<Context>[],
  context: Context,
  typed: string,
): Promise<string[]> {
  const [word, operands] = splitWord(typed);
  const head = typed.slice(0, typed.length - operands.length);
  const lines = /\S\s$/.test(head)
    ? ((await findCommand(commands, word)?.complete?.(context, operands)) ?? []).map((rest) => head + rest)
    : commands.map(({ name, operands }) => (operands ? `${name} ` : name));
  const bare = (line: string): string => line.replaceAll('"', '');
  return lines.filter((line) => bare(line).startsWith(bare(typed)));
}

export interface CommandLoop<Context> {
  readonly place: string;
  readonly commands: readonly Command<Context>[];
  readonly choices: readonly Span[];
  prompt(context: Context): Line;
  /** Replaces the usual answer to a word that is no command. */
  unknown?(context: Context, word: string, operands: string): void;
}

/** Shows a refusal, and ends only the work in hand at Ctrl+C. */
export async function attempt(terminal: Terminal, work: () => unknown): Promise<unknown> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof InputError) terminal.print(errorLine(error.message));
    else if (!(error instanceof Interrupt)) throw error;
    return undefined;
  }
}

/** A line, or nothing if it was refused. */
export async function askLine(terminal: Terminal, prompt: Line, question: Question): Promise<string | undefined> {
  try {
    return await terminal.ask(prompt, question);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    terminal.print(errorLine(error.message));
    return undefined;
  }
}

export async function runCommandLoop<Context extends { readonly terminal: Terminal }>(
  { place, commands, choices, prompt, unknown }: CommandLoop<Context>,
  context: Context,
): Promise<void> {
  const { terminal } = context;
  const question: Question = { place, choices, complete: (typed) => completions(commands, context, typed) };
  for (;;) {
    const [word, operands] = splitWord((await askLine(terminal, prompt(context), question)) ?? '');
    if (word === '') continue;
    const command = findCommand(commands, word);
    if (command) {
      if ((await attempt(terminal, () => runCommand(command, context, operands))) === LEAVE) return;
    } else if (unknown) unknown(context, word, operands);
    else {
      const meant = closestName(
        word,
        commands.map(({ name }) => name),
      );
      terminal.print(
        errorLine(`No such command: ${mention(word)}.`),
        joined(didYouMean(meant && `${meant} ${operands}`.trim()), [link('help'), ' lists the commands.']),
      );
    }
  }
}

const YES_OR_NO = [link('yes', 'y'), link('no', 'n')];

/** `fallback` stands for any other answer. Without one, the question is asked again. */
export async function confirm(terminal: Terminal, question: string, fallback?: false): Promise<boolean> {
  const prompt = [inked('yellow', `${question} ${fallback === false ? '[y/N]' : '[y/n]'} `)];
  for (;;) {
    const answer = (await terminal.ask(prompt, { place: 'Question', choices: YES_OR_NO })).normalize('NFKC').trim();
    if (/^y(es)?$/i.test(answer)) return true;
    if (fallback === false || /^no?$/i.test(answer)) return false;
  }
}

/** Whether a line asks to leave a program that has no commands of its own. */
export function isQuit(line: string): boolean {
  return /^(q|quit|exit)$/i.test(line.normalize('NFKC').trim());
}
