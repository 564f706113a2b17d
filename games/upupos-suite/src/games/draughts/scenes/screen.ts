import { atVolume, noise, parseSong, slide } from '@retro/audio';
import { download, type MenuEntry, Thinker } from '@retro/cabinet';
import { dayOf, itemAt, range } from '@retro/core';
import { sentence } from '../../shared/rules/typing.ts';
import { SOUNDS } from '../../shared/scenes/sounds.ts';
import { opener } from '../../shared/scenes/visit.ts';
import { cellId, cellOf } from '../../shared/view/grid.ts';
import { nearSide } from '../../two-player/rules/seats.ts';
import { type BrainApi, TwoPlayerScreen } from '../../two-player/scenes/screen.ts';
import { beginning, leadingTo, objectionTo, readMove } from '../rules/choosing.ts';
import { dealFor, game } from '../rules/game.ts';
import { formatMove } from '../rules/notation.ts';
import { formatPdn } from '../rules/pdn.ts';
import { endOf, type Move, pieceOn } from '../rules/position.ts';
import { type Deal, type Event, type Input, movesIn, type State } from '../rules/rules.ts';
import { cellOfSquare, squareOfCell } from '../view/board.ts';
import { hopMilliseconds } from '../view/motion.ts';
import { type Marks, view } from '../view/view.ts';

const KNOCK = [slide(240, 130, 5, 0.7), noise(2500, 700, 3, 0.4)];
/** Each jump of a capture sounds higher than the last. */
const TAKES = range(9).map((jump) => slide(420 + 90 * jump, 760 + 130 * jump, 8, 0.5));
const CROWNING = atVolume(parseSong("0 5 1' 3' 5' -", 6), 0.55);
/** A man of the near side's front row. */
const FIRST_FOCUS = cellId(42);

class DraughtsScreen extends TwoPlayerScreen<Deal, State, Input, Event, Marks> {
  protected readonly view = view;
  protected readonly thinker = new Thinker<BrainApi<State, Input>>(import('./brain.worker.ts?worker&inline'));
  override focus: string | undefined = FIRST_FOCUS;
  /** `p` begins the original's `place`. */
  protected override readonly startsTyping: RegExp = /[\dp]/i;
  protected marks: Marks = { route: [], skipped: 0 };
  /** The hops that the player has shown of the move that is being played. */
  private shownHops = 0;

  override back(): void {
    if (this.marks.route.length > 1) this.tell(game.advice(this.state));
    this.marks = { ...this.marks, route: [], hint: undefined };
  }

  override drop(id: string, onto: string | undefined): void {
    const [from, to] = [this.squareOf(id), this.squareOf(onto)];
    if (from === undefined || !this.canMove) return;
    if (from !== this.marks.route.at(-1) && !this.select(from)) return;
    if (to !== undefined && to !== from && !this.advance(to, true)) this.object([...this.marks.route, to]);
  }

  override menuEntries(): readonly MenuEntry[] {
    return [{ label: 'Save as PDN', run: () => this.savePdn() }, ...super.menuEntries()];
  }

  protected choose(id: string): void {
    const square = this.squareOf(id);
    const { route } = this.marks;
    if (id === 'pdn') this.savePdn();
    else if (!this.mayMove()) return;
    else if (square === undefined || square === route.at(-1)) this.back();
    else if (route.length > 0 && this.advance(square, false)) return;
    else if (pieceOn(this.state.position, square)) this.select(square);
    else if (route.length > 0) this.object([...route, square]);
    else this.moveOnly(square);
  }

  protected enterMove(text: string): void {
    this.playMove(readMove(this.state, text), 0);
  }

  protected showHint(input: Input): void {
    const hint = readMove(this.state, input);
    this.marks = { ...this.marks, route: hint.route.slice(0, 1), hint };
    this.followHint();
    this.giveHint(`Try ${input}.`);
  }

  protected changed([event]: readonly Event[]): void {
    const skipped = this.shownHops;
    this.thinker.cancel();
    this.marks = { route: [], skipped };
    if (event?.type !== 'moved') return;
    const { move, crowned } = event;
    const hops = move.route.length - 1;
    for (let hop = Math.min(Math.max(skipped, 1), hops); hop <= hops; hop++) {
      const extras = [TAKES[move.captured.length > 0 ? hop - 1 : -1], crowned && hop === hops && CROWNING];
      const sounds = [...KNOCK, ...extras.flatMap((song) => (song ? [song] : []))];
      const delay = this.cabinet.reducedMotion ? 0 : (hop - skipped) * hopMilliseconds(move);
      this.after(delay, () => this.cabinet.sound.play(...sounds));
    }
  }

  private squareOf(id: string | undefined): number | undefined {
    const cell = cellOf(id);
    return cell === undefined ? undefined : squareOfCell(cell, nearSide(this.state.deal));
  }

  /** Puts the cursor on the hint's next square, for as long as the player keeps to it. */
  private followHint(): void {
    const { hint, route } = this.marks;
    const next = hint && beginning([hint], route)[0]?.route[route.length];
    if (next !== undefined) this.focus = cellId(cellOfSquare(next, nearSide(this.state.deal)));
  }

  private select(square: number): boolean {
    const moves = beginning(movesIn(this.state), [square]);
    if (moves.length === 0) {
      this.back();
      this.object([square]);
      return false;
    }
    this.marks = { ...this.marks, route: [square] };
    this.cabinet.sound.play(SOUNDS.select);
    this.tell(`From ${square} to ${[...new Set(moves.map(endOf))].join(' or ')}.`);
    return true;
  }

  /** Takes the chosen piece to a square, and plays the move as soon as only one is left. */
  private advance(square: number, dragged: boolean): boolean {
    const { route } = this.marks;
    const moves = leadingTo(movesIn(this.state), route, square);
    const [move] = moves;
    if (!move) return false;
    if (moves.length === 1) {
      const isHop = move.route[route.length] === square;
      this.playMove(move, route.length - (dragged && isHop ? 0 : 1));
    } else if (move.route[route.length] === square) {
      this.marks = { ...this.marks, route: [...route, square] };
      this.followHint();
      this.cabinet.sound.play(...KNOCK);
      this.tell('Go on: choose the next jump.');
    } else this.refuse('Two routes lead there: choose one jump at a time.');
    return true;
  }

  /** With no piece chosen, a square that only one move reaches plays that move. */
  private moveOnly(square: number): void {
    const moves = movesIn(this.state).filter((move) => endOf(move) === square);
    if (moves.length === 1) this.playMove(itemAt(moves, 0), 0);
    else this.refuse('Choose a piece first.');
  }

  private playMove(move: Move, shownHops: number): void {
    this.shownHops = shownHops;
    this.play(formatMove(move));
    this.shownHops = 0;
  }

  private object(route: readonly number[]): void {
    this.refuse(sentence(objectionTo(this.state, route)));
  }

  private savePdn(): void {
    const day = dayOf(new Date());
    download(`draughts-${day}.pdn`, formatPdn(this.state, day));
    this.tell(`Saved as draughts-${day}.pdn.`);
  }
}

export const open = opener({ game, deal: dealFor, screen: (visit, sitting) => new DraughtsScreen(visit, sitting) });
