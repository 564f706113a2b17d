import type { MenuEntry, Picture } from '@retro/cabinet';
import { dayOf, InputError } from '@retro/core';
import type { StandardAction } from '@retro/input';
import { ACTIONS, type Action } from '../../actions.ts';
import type { Outcome } from '../rules/game.ts';
import type { Sitting } from '../rules/sitting.ts';
import { normalised, sentence } from '../rules/typing.ts';
import type { Message, Result } from '../view/console.ts';
import { type BoardView, drawPicture } from '../view/picture.ts';
import { Animation } from './animation.ts';
import { openNewGameDialog, openStatisticsDialog } from './dialogs.ts';
import { KeyboardScreen } from './keyboard-screen.ts';
import { ENDINGS, SOUNDS } from './sounds.ts';
import { resultOf, surroundingsOf } from './surroundings.ts';
import type { Visit } from './visit.ts';

const REWINDS = { undo: 'Undone.', redo: 'Redone.', restart: 'Restarted; Redo brings your moves back.' } as const;
/** A key that was meant for the board must not skip the result. */
const DEAF_MILLISECONDS = 500;

/** One game at the board. A subclass turns gestures into `play`; the toolbar, clock, saves and result are here. */
export abstract class BoardScreen<Deal, State, Input, Event, Marks> extends KeyboardScreen {
  protected abstract readonly view: BoardView<State, Marks>;
  override words = { 'Leave to the title screen': 'Leave to UpUpOS' };
  private message: Message;
  private result: Result | undefined;
  private resultShownAt = 0;
  private readonly animation = new Animation<State>(this.clock);
  /** Goes up with every change of the position, so that a late answer to an earlier one is dropped. */
  private turn = 0;

  constructor(
    protected readonly visit: Visit<Deal, State, Input, Event>,
    protected readonly sitting: Sitting<Deal, State, Input, Event>,
  ) {
    super(visit.cabinet);
    this.help = this.sitting.game.help;
    this.message = { text: this.sitting.game.advice(this.state), tone: 'plain' };
  }

  /** What the view shows beside the state: a selection, a hint. */
  protected abstract get marks(): Marks;

  /** One of the game's own targets was chosen. */
  protected abstract choose(id: string, second: boolean): void;

  /** A typed move. Throws an `InputError` that says what is wrong with it. */
  protected abstract enterMove(text: string): void;

  /** Shows a hint with `giveHint`. Asked only on a person's turn. */
  protected abstract hint(): void;

  /** The position has changed: by a move, with its events, or by undo or redo, with none. */
  protected abstract changed(events: readonly Event[]): void;

  /** The computer's move, in a game that has `isComputerTurn`. Nothing if it was cancelled. */
  protected async think(): Promise<Input | undefined> {
    return undefined;
  }

  /** Further ways to begin, for the New game dialog. */
  protected otherStarts(): readonly MenuEntry[] {
    return [];
  }

  protected get state(): State {
    return this.sitting.state;
  }

  /** Whether a person may move now. */
  protected get canMove(): boolean {
    return !this.sitting.outcome && !this.sitting.isComputerTurn;
  }

  override enter(): void {
    this.listen('keydown', (event) => this.shortcut(event));
    window.addEventListener('pagehide', () => this.keepTime(), { signal: this.listeners.signal });
    this.cabinet.forgetLink(`open=${this.sitting.game.id}`);
    this.cabinet.sound.play(SOUNDS.deal);
    this.cabinet.say(`${this.sitting.game.title}, ${this.sitting.subtitle}. ${this.message.text}`);
    if (this.sitting.game.timed) this.tickClock();
    this.carryOn();
  }

  override leave(): void {
    this.turn++;
    super.leave();
    this.keepTime();
  }

  override tick(): void {
    this.animating = this.animation.running;
  }

  draw(): Picture {
    const { focus, drag } = this;
    const moment = {
      ...this.animation.momentOf(this.state),
      marks: this.marks,
      showsCursor: this.cabinet.devices.current !== 'touch' && !this.result,
      focus,
      drag,
    };
    const prompt = this.prompt(this.sitting.game.moveExample);
    return drawPicture(this.view, moment, {
      ...surroundingsOf(this.sitting, (action) => this.cornerLabel(action)),
      layout: this.cabinet.layout,
      message: this.message,
      result: prompt.typed ? undefined : this.result,
      celebrating: this.animation.confetti,
      prompt,
    });
  }

  override act(action: Action | StandardAction): boolean {
    if (action === 'confirm')
      return this.result !== undefined && this.clock.now < this.resultShownAt + DEAF_MILLISECONDS;
    if (!(action in ACTIONS)) return false;
    if (action !== 'second') this.activate(action, false);
    else if (this.focus?.startsWith('cell-')) this.activate(this.focus, true);
    return true;
  }

  override activate(id: string, second: boolean): void {
    const { cabinet, visit, sitting } = this;
    this.closeField();
    if (id === 'type') this.openField();
    else if (id === 'undo' || id === 'redo' || id === 'restart') this.rewind(id);
    else if (id === 'newGame') this.chooseNewGame();
    else if (id === 'again') void visit.startAgain(sitting);
    else if (id === 'statistics') openStatisticsDialog(cabinet.dialogs, visit.shelf.statistics);
    else if (id === 'help') cabinet.showHelp();
    else if (id === 'share') cabinet.share();
    else if (id === 'quit') visit.quit();
    else if (id !== 'hint') this.choose(id, second);
    else if (this.canMove) this.hint();
  }

  override submit(text: string): void {
    this.closeField();
    try {
      if (/^q(uit)?$/.test(normalised(text))) this.visit.quit();
      else if (this.canMove) this.enterMove(text);
      else this.refuse(this.sitting.outcome ? 'The game is over.' : 'Wait for the computer’s move.');
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.refuse(`${sentence(error.message)} Type a move like ${this.sitting.game.moveExample}.`);
    }
  }

  override menuEntries(): readonly MenuEntry[] {
    return [{ label: 'New game', run: () => this.chooseNewGame() }];
  }

  /** Tells whether the rules took the move. `animate` is false for a piece that was dragged to its place. */
  protected play(input: Input, animate = true): boolean {
    const previous = this.state;
    this.sitting.clockTo(this.clock.now);
    const events = this.sitting.match.play(input);
    const text = this.sitting.game.describe(events, this.state);
    if (this.state === previous) {
      if (text) this.refuse(text);
      return false;
    }
    const duration = animate && !this.cabinet.reducedMotion ? this.view.duration(previous, this.state) : 0;
    this.animation.showMove(previous, duration);
    this.animating = true;
    this.tell(text);
    this.changed(events);
    this.afterChange();
    return true;
  }

  /** Draws every frame for a while, for an animation of the screen's own. */
  protected animateFor(milliseconds: number): void {
    this.animation.keepLively(milliseconds);
    this.animating = true;
  }

  protected tell(text: string, tone: Message['tone'] = 'plain'): void {
    this.message = { text, tone };
    this.cabinet.say(text);
    this.cabinet.redraw();
  }

  protected refuse(text: string): void {
    this.cabinet.sound.play(SOUNDS.refused);
    this.tell(text, 'problem');
  }

  /** The game then sets no record. */
  protected giveHint(text: string): void {
    this.sitting.note({ assisted: true });
    this.visit.shelf.keep(this.sitting);
    this.cabinet.sound.play(SOUNDS.hint);
    this.tell(text, 'hint');
  }

  /** Uses a worker's answer, unless the position has changed or the player has left in the meantime. */
  protected whenReady<Answer>(coming: Promise<Answer | undefined>, use: (answer: Answer) => void): void {
    const { turn } = this;
    void coming.then((answer) => {
      if (answer === undefined || turn !== this.turn) return;
      use(answer);
      this.cabinet.redraw();
    });
  }

  /** Runs once the last move has been shown, unless the position changes first. */
  private afterMotion(run: () => void): void {
    const { turn } = this;
    this.after(this.animation.remaining, () => turn === this.turn && run());
  }

  private afterChange(): void {
    this.turn++;
    this.result = undefined;
    this.visit.shelf.keep(this.sitting);
    this.carryOn();
  }

  private carryOn(): void {
    const { outcome, isComputerTurn, deal } = this.sitting;
    this.dealQuery = `open=${this.sitting.game.id}&deal=${this.sitting.game.formatDeal(deal)}`;
    this.timed = this.concealWhenPaused = this.sitting.clockRuns;
    if (outcome) this.finish(outcome);
    else if (isComputerTurn) this.whenReady(this.think(), (input) => this.afterMotion(() => this.play(input)));
  }

  private finish(outcome: Outcome): void {
    const record = this.visit.shelf.finish(this.sitting, outcome);
    const result = resultOf(this.sitting, outcome, record);
    this.afterMotion(() => {
      this.result = result;
      this.resultShownAt = this.clock.now;
      if ((record || outcome.kind === 'won') && !this.cabinet.reducedMotion) this.animation.throwConfetti();
      this.animating = true;
      this.focus = 'again';
      this.cabinet.sound.play(ENDINGS[record ? 'won' : outcome.kind]);
      this.cabinet.say(`${sentence(outcome.heading)} ${result.detail}`);
    });
  }

  private rewind(way: keyof typeof REWINDS): void {
    const { sitting } = this;
    this.sitting.clockTo(this.clock.now);
    if (!(way === 'redo' ? sitting.match.redo() : sitting[way]())) {
      this.refuse(`Nothing to ${way}.`);
      return;
    }
    this.animation.stop();
    this.cabinet.sound.play(way === 'redo' ? SOUNDS.redo : SOUNDS.undo);
    this.tell(`${REWINDS[way]} ${this.sitting.game.advice(this.state)}`);
    this.changed([]);
    this.afterChange();
  }

  private chooseNewGame(): void {
    const { visit, sitting } = this;
    const { game } = sitting;
    const daily = { label: 'Today’s challenge', run: () => void visit.startDaily(sitting, dayOf(new Date())) };
    openNewGameDialog(
      this.cabinet.dialogs,
      game.settings,
      visit.shelf.options,
      (options) => void visit.startNew(sitting, options),
      [...(game.daily ? [daily] : []), ...this.otherStarts()],
      sitting.canUndo && !sitting.outcome,
    );
  }

  /** The cabinet leaves keys with Control or Command to the browser, which has no use for these two here. */
  private shortcut(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !/^[zy]$/.test(key)) return;
    event.preventDefault();
    this.rewind(key === 'y' || event.shiftKey ? 'redo' : 'undo');
  }

  private tickClock(): void {
    this.sitting.clockTo(this.clock.now);
    this.after(1000 - (this.sitting.notes.milliseconds % 1000), () => this.tickClock());
  }

  private keepTime(): void {
    this.sitting.clockTo(this.clock.now);
    if (this.sitting.clockRuns && this.sitting.match.inputs.length > 0) this.visit.shelf.keep(this.sitting);
  }
}
