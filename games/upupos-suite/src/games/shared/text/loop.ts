// A board game on a text terminal.
import { InputError, type Seed } from '@retro/core';
import type { Machine, Program } from '../../../system/program.ts';
import { errorLine, inked, type Line } from '../../../system/text.ts';
import type { BoardGame, Outcome } from '../rules/game.ts';
import { type Options, type Setting, settle, withWords } from '../rules/settings.ts';
import { Sitting } from '../rules/sitting.ts';
import { NO_GAMES, type Statistics, statisticsTable, tallied } from '../rules/statistics.ts';
import { partsOf, sentence } from '../rules/typing.ts';
import type { Ask } from './prompts.ts';

export interface TextBoard<Deal, State, Input, Event> {
  readonly game: BoardGame<Deal, State, Input, Event>;
  deal(options: Options, seed: Seed): Deal;
  /** The questions before a game. Returns the options that they change. Throws an `InputError` to ask again. */
  setUp?(ask: Ask): Promise<Options>;
  draw(state: State): readonly Line[];
  /** Throws an `InputError` to begin its prompts again. */
  askMove(ask: Ask, state: State, machine: Machine): Promise<Input>;
  hint(state: State, machine: Machine): string;
  computerMove?(state: State, deal: Deal, machine: Machine): Input;
  /** Replaces the game's own description of a move, such as with `AI STEP:…`. */
  report?(events: readonly Event[], state: State, byComputer: boolean): string;
  /** The first line at the end, such as `game success`. */
  verdict(state: State): string;
  /** Said on leaving an unfinished game. */
  farewell?(state: State): string;
  /** Further commands, by name. Each gives text to show, or a deal to begin. They may throw an `InputError`. */
  readonly commands?: Readonly<
    Record<
      string,
      { readonly help: string; run(sitting: Sitting<Deal, State, Input, Event>, text: string): string | { deal: Deal } }
    >
  >;
}

const COMMANDS = ['q', 'quit', 'undo', 'redo', 'restart', 'hint', 'new', 'stats', 'help'];

/** Carries a command out of whichever prompt it was typed at. */
class Command {
  constructor(
    readonly name: string,
    readonly words: readonly string[],
  ) {}
}

function usage(setting: Setting): string {
  const values = 'choices' in setting ? setting.choices.map(({ value }) => value).join('|') : 'N';
  return `  ${setting.id}=${values}`;
}

class TextSession<Deal, State, Input, Event> {
  private options: Options;
  private sitting: Sitting<Deal, State, Input, Event> | undefined;
  private statistics: Statistics = {};

  constructor(
    private readonly board: TextBoard<Deal, State, Input, Event>,
    private readonly machine: Machine,
  ) {
    this.options = settle(board.game.settings);
  }

  async run(): Promise<void> {
    this.print([inked('yellow', this.board.game.title)], `At any prompt: ${this.commandNames.join(', ')}.`);
    for (;;) {
      try {
        const command = await this.step().catch((thrown: unknown) => {
          if (thrown instanceof Command) return thrown;
          throw thrown;
        });
        if (command?.name === 'q' || command?.name === 'quit') break;
        if (command) this.obey(command);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        this.print(errorLine(sentence(error.message)));
      }
    }
    const { sitting, board } = this;
    if (sitting && !sitting.outcome && board.farewell) this.print(board.farewell(sitting.state));
  }

  private get commandNames(): string[] {
    return [...COMMANDS, ...Object.keys(this.board.commands ?? {})];
  }

  private print(...lines: readonly Line[]): void {
    this.machine.terminal.print(...lines);
  }

  private readonly ask: Ask = async (prompt) => {
    const line = await this.machine.terminal.ask(prompt);
    const [name = '', ...words] = partsOf(line);
    if (this.commandNames.includes(name)) throw new Command(name, words);
    return line;
  };

  private async step(): Promise<undefined> {
    const { board, sitting, machine } = this;
    if (!sitting) {
      this.options = settle(board.game.settings, { ...this.options, ...(await board.setUp?.(this.ask)) });
      this.begin();
    } else if (sitting.outcome) {
      await this.ask('Enter q to leave, or anything else to play again: ');
      this.sitting = undefined;
    } else if (sitting.isComputerTurn && board.computerMove) {
      this.play(sitting, board.computerMove(sitting.state, sitting.match.deal, machine));
    } else this.play(sitting, await board.askMove(this.ask, sitting.state, machine));
  }

  private begin(deal: Deal = this.board.deal(this.options, this.machine.freshSeed())): void {
    this.sitting = Sitting.of(this.board.game, deal);
    this.sitting.clockTo(this.machine.clock.now());
    this.show(this.sitting, this.board.game.category(deal));
  }

  private play(sitting: Sitting<Deal, State, Input, Event>, input: Input): void {
    const { state: before, isComputerTurn, game } = sitting;
    sitting.clockTo(this.machine.clock.now());
    const events = sitting.match.play(input);
    if (sitting.state === before) this.print(errorLine(game.describe(events, before)));
    else
      this.show(
        sitting,
        this.board.report?.(events, sitting.state, isComputerTurn) ?? game.describe(events, sitting.state),
      );
  }

  private show(sitting: Sitting<Deal, State, Input, Event>, remark: string): void {
    this.print('', ...this.board.draw(sitting.state), remark);
    if (sitting.outcome) this.finish(sitting, sitting.outcome);
  }

  private finish(sitting: Sitting<Deal, State, Input, Event>, outcome: Outcome): void {
    const { game, match } = sitting;
    this.print([inked('yellow', this.board.verdict(sitting.state))], sitting.summary);
    if (sitting.notes.counted) return;
    sitting.note({ counted: true });
    const category = game.category(match.deal);
    const tally = tallied(this.statistics[category] ?? NO_GAMES, outcome, sitting.notes, game.timed);
    this.statistics = { ...this.statistics, [category]: tally };
  }

  private obey({ name, words }: Command): void {
    const { board, sitting } = this;
    if (name === 'help') this.showHelp();
    else if (name === 'stats') this.showStatistics();
    else if (name === 'new') {
      this.options = withWords(board.game.settings, this.options, words);
      this.begin();
    } else if (!sitting) throw new InputError('the game has not begun');
    else if (name === 'undo' || name === 'redo' || name === 'restart') {
      if (!(name === 'redo' ? sitting.match.redo() : sitting[name]()))
        throw new InputError(`there is nothing to ${name}`);
      this.show(sitting, board.game.advice(sitting.state));
    } else if (name === 'hint') {
      if (sitting.outcome) throw new InputError('the game is over');
      sitting.note({ assisted: true });
      for (const line of board.hint(sitting.state, this.machine).split('\n')) this.print([inked('lightGreen', line)]);
    } else {
      const answer = board.commands?.[name]?.run(sitting, words.join(' ')) ?? '';
      if (typeof answer === 'string') this.print(...answer.split('\n'));
      else this.begin(answer.deal);
    }
  }

  private showHelp(): void {
    const { game, commands = {} } = this.board;
    this.print(
      ...(game.help[0]?.paragraphs ?? []),
      `Answer each prompt, or type a whole move on one line: ${game.moveExample}`,
      'undo, redo, restart, hint and stats do what they say, and q leaves.',
      ...Object.values(commands).map(({ help }) => help),
      'new begins another game, with any of these options after it:',
      ...game.settings.map(usage),
    );
  }

  private showStatistics(): void {
    const rows = statisticsTable(this.statistics);
    if (rows.length === 1) this.print('No game has been finished yet.');
    else
      this.print(
        ...rows.map(([name = '', ...values]) => name.padEnd(30) + values.map((text) => text.padStart(9)).join('')),
      );
  }
}

export function textProgram<Deal, State, Input, Event>(board: TextBoard<Deal, State, Input, Event>): Program {
  return (machine) => new TextSession(board, machine).run();
}
