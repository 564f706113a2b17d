import { freshSeed, type Thinker } from '@retro/cabinet';
import type { Seed } from '@retro/core';
import { BoardScreen } from '../../shared/scenes/board-screen.ts';
import { HINT_LEVEL } from '../ai/brain.ts';
import type { Level, Seats } from '../rules/seats.ts';

/** What a game's worker exposes. */
export interface BrainApi<State, Input> {
  move(state: State, level: Level, seed: Seed): Input;
}

/** A reply that comes at once is hard to follow. */
const LEAST_THINKING_MILLISECONDS = 450;

/** A board screen whose computer player and hints come from a worker. */
export abstract class TwoPlayerScreen<Deal extends Seats, State, Input, Event, Marks> extends BoardScreen<
  Deal,
  State,
  Input,
  Event,
  Marks
> {
  protected abstract readonly thinker: Thinker<BrainApi<State, Input>>;

  protected abstract showHint(input: Input): void;

  override leave(): void {
    super.leave();
    this.thinker.dispose();
  }

  protected override async think(): Promise<Input | undefined> {
    const { opponent } = this.sitting.deal;
    if (opponent === 'friend') return undefined;
    const pause = new Promise<void>((resolve) => this.after(LEAST_THINKING_MILLISECONDS, resolve));
    const [input] = await Promise.all([this.ask(opponent), pause]);
    return input;
  }

  protected hint(): void {
    this.whenReady(this.ask(HINT_LEVEL), (input) => this.showHint(input));
  }

  /** Whether the player may move now. If the computer is to, they are told so. */
  protected mayMove(): boolean {
    if (this.sitting.isComputerTurn) this.tell('The computer is thinking…');
    return this.canMove;
  }

  private ask(level: Level): Promise<Input | undefined> {
    const { state } = this;
    return this.thinker.ask((brain) => brain.move(state as never, level, freshSeed()) as Promise<Input>);
  }
}
