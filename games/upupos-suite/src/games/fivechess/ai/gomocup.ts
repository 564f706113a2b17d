import { type Clock, InputError, SearchBudget, shortened } from '@retro/core';
import { BLACK, type Side, WHITE } from '../../two-player/rules/sides.ts';
import { MAX_SIZE } from './board.ts';
import { GomokuEngine, type Stone } from './engine.ts';

const MIN_SIZE = 5;
const WARM_UP_NODES = 5000;

/** Until the manager says otherwise. */
const TURN_MILLISECONDS = 1000;
/** A turn gets at most this share of the time that is left for the match. */
const SHARE_OF_MATCH = 1 / 15;
/** Kept back from a turn's time, for the pipe and for a busy machine. */
const RESERVE_SHARE = 0.1;
const RESERVE_MILLISECONDS = 10;

// The rules are the same for both colours, so the engine's stones are always the black ones.
const OWN = BLACK;
const OPPONENT = WHITE;

function numbersIn(text: string, count: number, example: string): number[] {
  const parts = text.split(/[\s,]+/).filter((part) => part !== '');
  if (parts.length === count && parts.every((part) => /^-?\d+$/.test(part))) return parts.map(Number);
  throw new InputError(`expected ${example}, not "${shortened(text, 20)}"`);
}

/** The engine's side of the Gomocup protocol, for freestyle gomoku. */
export class GomocupBrain {
  /** Set by `END`. */
  ended = false;
  private engine: GomokuEngine | undefined;
  private stones: Stone[] = [];
  /** The stones of a `BOARD` that has not reached its `DONE`. */
  private listed: Stone[] | undefined;
  private readonly limits = { timeout_turn: TURN_MILLISECONDS, timeout_match: 0, time_left: Infinity, rule: 0 };
  private matchIsUntimed = false;
  private askedAt = 0;

  constructor(
    private readonly clock: Clock,
    private readonly about: string,
  ) {}

  /** The reply to a line from the manager, if it has one. A line that is refused changes nothing. */
  answer(line: string): string | undefined {
    const text = line.normalize('NFKC').trim();
    if (text === '') return undefined;
    this.askedAt = this.clock();
    const [word = ''] = text.split(/\s/, 1);
    try {
      return this.obey(word.toUpperCase(), text.slice(word.length).trim(), text);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return `ERROR ${error.message}`;
    }
  }

  private obey(command: string, rest: string, line: string): string | undefined {
    if (command === 'END') this.ended = true;
    else if (this.listed) return command === 'DONE' ? this.finishBoard(this.listed) : this.list(this.listed, line);
    else if (command === 'INFO') return this.note(rest);
    else if (command === 'BOARD') this.listed = [];
    else if (command === 'ABOUT') return this.about;
    else if (command === 'START') return this.start(numbersIn(rest, 1, 'a size'));
    else if (command === 'RECTSTART') return this.start(numbersIn(rest, 2, 'width,height'));
    else if (command === 'RESTART') return this.start([this.started.board.size]);
    else if (command === 'BEGIN') return this.move(this.stones);
    else if (command === 'TURN') return this.turn(rest);
    else if (command === 'TAKEBACK') return this.takeBack(rest);
    else return `UNKNOWN there is no command "${shortened(command, 20)}"`;
    return undefined;
  }

  private get started(): GomokuEngine {
    if (this.engine) return this.engine;
    throw new InputError('START must come first');
  }

  private start([size = 0, height = size]: readonly number[]): string {
    if (size < MIN_SIZE || size > MAX_SIZE || height !== size) {
      throw new InputError(`the board must be square, with a size from ${MIN_SIZE} to ${MAX_SIZE}`);
    }
    if (this.engine?.board.size !== size) {
      this.engine = new GomokuEngine(size);
      // Gets the search compiled before the clock runs.
      this.engine.bestMove([{ x: 2, y: 2, side: OPPONENT }], OWN, SearchBudget.ofNodes(WARM_UP_NODES));
    }
    this.stones = [];
    this.limits.time_left = this.limits.timeout_match || Infinity;
    return 'OK';
  }

  /** Keys that mean nothing here are passed over, as the protocol asks. */
  private note(text: string): string | undefined {
    const [name = '', ...value] = text.toLowerCase().split(/\s+/);
    if (!Object.hasOwn(this.limits, name)) return undefined;
    const [number = 0] = numbersIn(value.join(' '), 1, `a whole number for ${name}`);
    if (number < 0 && name !== 'time_left') throw new InputError(`${name} must not be negative`);
    this.limits[name as keyof typeof this.limits] = number;
    if (name === 'timeout_match') {
      this.matchIsUntimed = number === 0;
      this.limits.time_left = number || Infinity;
    }
    return undefined;
  }

  private newStone(stones: readonly Stone[], [x = 0, y = 0]: readonly number[], side: Side): Stone {
    const { size } = this.started.board;
    if (Math.min(x, y) < 0 || Math.max(x, y) >= size) throw new InputError(`${x},${y} is off the board`);
    if (stones.some((stone) => stone.x === x && stone.y === y)) throw new InputError(`${x},${y} is taken`);
    return { x, y, side };
  }

  private list(listed: Stone[], line: string): undefined {
    const numbers = numbersIn(line, 3, 'x,y,owner or DONE');
    if (numbers[2] !== 1 && numbers[2] !== 2) throw new InputError("a stone's owner must be 1 or 2");
    listed.push(this.newStone(listed, numbers, numbers[2] === 1 ? OWN : OPPONENT));
  }

  private finishBoard(listed: Stone[]): string {
    this.listed = undefined;
    return this.move(listed);
  }

  private turn(text: string): string {
    return this.move([...this.stones, this.newStone(this.stones, numbersIn(text, 2, 'x,y'), OPPONENT)]);
  }

  private takeBack(text: string): string {
    const [x, y] = numbersIn(text, 2, 'x,y');
    const index = this.stones.findIndex((stone) => stone.x === x && stone.y === y);
    if (index < 0) throw new InputError(`there is no stone on ${x},${y}`);
    this.stones.splice(index, 1);
    return 'OK';
  }

  private move(stones: readonly Stone[]): string {
    const { limits, clock } = this;
    // A manager reads no reply to INFO, so this is where it can hear.
    if (limits.rule !== 0) throw new InputError('only freestyle, rule 0, is played');
    const allowed = Math.min(limits.timeout_turn, this.matchIsUntimed ? Infinity : limits.time_left * SHARE_OF_MATCH);
    const budget = SearchBudget.ofTime(Math.max(1, allowed * (1 - RESERVE_SHARE) - RESERVE_MILLISECONDS), clock, 32);
    const point = this.started.bestMove(stones, OWN, budget)?.move;
    if (!point) throw new InputError('the board is full');
    this.stones = [...stones, { ...point, side: OWN }];
    limits.time_left -= clock() - this.askedAt;
    return `${point.x},${point.y}`;
  }
}
