import { atVolume, noise, parseSong } from '@retro/audio';
import type { MenuEntry } from '@retro/cabinet';
import { InputError, range } from '@retro/core';
import { isDirection, type StandardAction } from '@retro/input';
import type { Action } from '../../actions.ts';
import { Sitting } from '../../shared/rules/sitting.ts';
import { partsOf, readNumbers, sentence } from '../../shared/rules/typing.ts';
import { BoardScreen } from '../../shared/scenes/board-screen.ts';
import { SOUNDS } from '../../shared/scenes/sounds.ts';
import { opener } from '../../shared/scenes/visit.ts';
import { cellId, cellOf } from '../../shared/view/grid.ts';
import { keptWhileStill } from '../../shared/view/still-board.ts';
import { LEVELS } from '../rules/deduction.ts';
import { game, MOVE_FIELDS, moveOf, withoutCellLetters } from '../rules/game.ts';
import { BLANK, CELLS, candidatesOf, clashesWith, digitAt, parseGrid } from '../rules/grid.ts';
import { type Hint, hintFor } from '../rules/hint.ts';
import { type Deal, DRAFT, type Event, type Input, isDraft, ownDeal, type State } from '../rules/rules.ts';
import { digitOfKey, keyId } from '../view/keypad.ts';
import { completedCells, type Marks, view } from '../view/view.ts';
import { deal, restock } from './dealer.ts';

const DIGIT_NOTES = "0 1 2 3 4 5 6 7 1' 2'".split(' ').map((note) => atVolume(parseSong(note, 6), 0.5));
const COMPLETED = atVolume(parseSong("5 1' 3' 5'", 5), 0.6);
const SCRIBBLE = noise(7000, 4000, 5, 0.3);

/** Text this long is a whole puzzle, not a move. */
const SHORTEST_PUZZLE = 20;

const RESTOCK_DELAY_MILLISECONDS = 150;

class SudokuScreen extends BoardScreen<Deal, State, Input, Event, Marks> {
  protected readonly view = keptWhileStill(view);
  protected override readonly startsTyping = /r/i;
  private selected = Math.max(0, this.state.grid.indexOf(BLANK));
  override focus: string | undefined = cellId(this.selected);
  private pencil = false;
  private shownHint: Hint | undefined;

  protected get marks(): Marks {
    return {
      selected: this.selected,
      pencil: this.pencil,
      hint: this.shownHint,
      pencilKey: this.cornerLabel('second'),
    };
  }

  override enter(): void {
    super.enter();
    this.listen('keydown', ({ key }) => key === 'Delete' && this.write(0));
    this.listen('paste', ({ clipboardData }) => this.submit(clipboardData?.getData('text') ?? ''));
    // Not before the first frame, with which the worker would compete for a core.
    this.after(RESTOCK_DELAY_MILLISECONDS, () => void restock(LEVELS));
  }

  override typed(character: string): boolean {
    const plain = character.normalize('NFKC');
    if (!/^[\d.]$/.test(plain)) return super.typed(character);
    this.write(Number(plain) || 0);
    if (isDraft(this.state)) this.advance();
    return true;
  }

  override act(action: Action | StandardAction): boolean {
    // The mouse may have left the focus on another cell.
    if (isDirection(action) && cellOf(this.focus) !== undefined) this.focus = cellId(this.selected);
    if (action !== 'second') return super.act(action);
    this.choose('pencil', false);
    return true;
  }

  /** The selection follows the arrows, but not the mouse. */
  override steered(): void {
    const cell = cellOf(this.focus);
    if (cell !== undefined) this.select(cell);
  }

  override back(): void {
    if (cellOf(this.focus) === undefined) this.select(this.selected);
    else this.write(0);
  }

  override submit(text: string): void {
    if (text.length < SHORTEST_PUZZLE) super.submit(text);
    else this.playOwn(text);
  }

  protected override otherStarts(): readonly MenuEntry[] {
    return [{ label: 'Enter your own puzzle', run: () => this.visit.setAside(Sitting.of(game, DRAFT)) }];
  }

  protected choose(id: string, second: boolean): void {
    const [cell, digit] = [cellOf(id), digitOfKey(id)];
    const byButtons = /keyboard|gamepad/.test(this.cabinet.devices.current);
    if (!this.canMove) return;
    if (cell !== undefined) {
      this.select(cell);
      this.cabinet.sound.play(SOUNDS.select);
      if (byButtons && this.state.givens[cell] === BLANK) this.focus = keyId(digitAt(this.state.grid, cell) || 5);
    } else if (digit !== undefined || id === 'erase') {
      this.write(digit ?? 0, second);
      if (byButtons && !this.pencil) this.select(this.selected);
    } else if (id === 'fill') this.fillMarks();
    else if (id === 'skip') this.advance();
    else if (id === 'play') this.playOwn(this.state.grid);
    else if (!isDraft(this.state)) {
      this.pencil = !this.pencil;
      this.cabinet.sound.play(SOUNDS.select);
      this.tell(this.pencil ? 'Notes on: digits are pencil marks.' : 'Notes off.');
    }
  }

  protected enterMove(text: string): void {
    const move = moveOf(readNumbers(partsOf(withoutCellLetters(text)), MOVE_FIELDS));
    this.select(move[1]);
    this.play(move);
  }

  protected hint(): void {
    if (isDraft(this.state)) this.refuse('Hints begin once you have chosen Play.');
    else if (this.shownHint) this.play(this.shownHint.input);
    else {
      const hint = hintFor(this.state);
      this.selected = hint.cell;
      if (cellOf(this.focus) !== undefined) this.focus = cellId(hint.cell);
      this.shownHint = hint;
      this.giveHint(`${hint.text} Hint again does it.`);
    }
  }

  protected changed([event]: readonly Event[]): void {
    const { grid, last } = this.state;
    this.shownHint = undefined;
    if (event === undefined) return;
    if (event !== 'entered') this.cabinet.sound.play(SCRIBBLE);
    else if (clashesWith(grid, last).length > 0) this.cabinet.sound.play(SOUNDS.refused);
    else
      this.cabinet.sound.play(
        completedCells(this.state).length > 0 ? COMPLETED : (DIGIT_NOTES[digitAt(grid, last)] ?? []),
      );
  }

  private select(cell: number): void {
    if (cell !== this.selected) this.shownHint = undefined;
    this.selected = cell;
    this.focus = cellId(cell);
  }

  private advance(): void {
    this.select(Math.min(CELLS - 1, this.selected + 1));
  }

  /** `inverted` makes a pencil mark with notes off, and a digit with notes on. */
  private write(digit: number, inverted = false): void {
    const { selected, state } = this;
    if (digit > 0 && this.pencil !== inverted && !isDraft(state)) this.play(['mark', selected, digit]);
    else this.play(['enter', selected, digit === digitAt(state.grid, selected) && !isDraft(state) ? 0 : digit]);
  }

  /** Fills the cells that have no marks, and so keeps what the player has ruled out. With none such, wipes all. */
  private fillMarks(): void {
    const { grid, marks } = this.state;
    const filled = candidatesOf(grid).map((digits, cell) => marks[cell] || digits);
    if (!this.play(['marks', filled])) this.play(['marks', range(CELLS).fill(0)]);
  }

  private playOwn(text: string): void {
    this.closeField();
    try {
      const next = Sitting.of(game, ownDeal(parseGrid(text)));
      if (isDraft(this.state)) this.visit.replace(this.sitting, next);
      else this.visit.setAside(next);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.refuse(sentence(error.message));
    }
  }
}

export const open = opener({ game, deal, screen: (visit, sitting) => new SudokuScreen(visit, sitting) });
