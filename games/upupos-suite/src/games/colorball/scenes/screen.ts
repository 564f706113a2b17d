import { atVolume, parseSong, slide } from '@retro/audio';
import { itemAt } from '@retro/core';
import { partsOf, readNumbers } from '../../shared/rules/typing.ts';
import { BoardScreen } from '../../shared/scenes/board-screen.ts';
import { SOUNDS } from '../../shared/scenes/sounds.ts';
import { opener } from '../../shared/scenes/visit.ts';
import { cellId, cellOf } from '../../shared/view/grid.ts';
import { CELLS, EMPTY } from '../rules/board.ts';
import { BALL_NAMES, deal, game, hintFor, MOVE_FIELDS, moveOf } from '../rules/game.ts';
import type { Deal, Event, Input, State } from '../rules/rules.ts';
import { BOUNCE_MILLISECONDS, type Marks, phaseTimes, view } from '../view/view.ts';

const ROLL = slide(260, 520, 16, 0.4);
const PHASE_SOUNDS = { cleared: parseSong("1' 3' 5' 1'' 3''", 5), spawned: atVolume(parseSong('5 0 6 0 7', 3), 0.35) };

class ColourBallScreen extends BoardScreen<Deal, State, Input, Event, Marks> {
  protected readonly view = view;
  override focus: string | undefined = cellId(CELLS >> 1);
  private readonly best = this.visit.shelf.statistics[game.category(this.sitting.deal)]?.bestScore ?? 0;
  private selection: { cell: number; at: number; hinted?: number } | undefined;

  protected get marks(): Marks {
    const { selection, best } = this;
    const selectedFor = selection && !this.cabinet.reducedMotion ? this.clock.now - selection.at : undefined;
    return { selected: selection?.cell, hinted: selection?.hinted, selectedFor, best };
  }

  override back(): void {
    this.selection = undefined;
  }

  override drop(id: string, onto: string | undefined): void {
    const [from, to] = [cellOf(id), cellOf(onto)];
    if (from === undefined || to === undefined || !this.canMove) return;
    this.select(from);
    if (to !== from) this.play([from, to]);
  }

  protected choose(id: string): void {
    const cell = cellOf(id);
    if (cell === undefined || !this.canMove) return;
    const name = BALL_NAMES[this.state.board.charAt(cell)];
    if (cell === this.selection?.cell) this.back();
    else if (this.state.board[cell] !== EMPTY) {
      this.select(cell);
      this.cabinet.sound.play(SOUNDS.select);
      this.tell(`Now choose an empty cell for the ${name}.`);
    } else if (this.selection) this.play([this.selection.cell, cell]);
    else this.refuse('Choose a ball first.');
  }

  protected enterMove(text: string): void {
    this.play(moveOf(readNumbers(partsOf(text), MOVE_FIELDS)));
  }

  protected hint(): void {
    const { move, text } = hintFor(this.state);
    this.select(...move);
    this.focus = cellId(move[1]);
    this.giveHint(text);
  }

  protected changed(events: readonly Event[]): void {
    this.selection = undefined;
    if (events.length === 0) return;
    const times = phaseTimes(this.state);
    this.cabinet.sound.play(ROLL);
    this.state.phases.forEach(({ kind }, index) => {
      this.after(itemAt(times, index), () => this.cabinet.sound.play(PHASE_SOUNDS[kind]));
    });
  }

  private select(cell: number, hinted?: number): void {
    this.selection = { cell, hinted, at: this.clock.now };
    if (!this.cabinet.reducedMotion) this.animateFor(BOUNCE_MILLISECONDS);
  }
}

export const open = opener({ game, deal, screen: (visit, sitting) => new ColourBallScreen(visit, sitting) });
