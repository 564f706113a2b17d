import { type Cabinet, type MenuEntry, type Picture, Thinker } from '@retro/cabinet';
import { dealQuery, RESUME_QUERY } from '../link.ts';
import type { Action } from '../manifest.ts';
import { lineOf } from '../rules/board.ts';
import { type Input, type Level, rules, type State } from '../rules/rules.ts';
import { KEPT_GAMES, type Sitting } from '../saves.ts';
import { TICKS_PER_SECOND, UNTIMED } from '../setup.ts';
import { durationOf } from '../view/effects.ts';
import { HURRY_TICKS } from '../view/meter.ts';
import { cellId, cellOfTarget, createPlayView, type Table } from '../view/play.ts';
import { cellText, eventsText, nameOf, turnText, type Words } from '../words/index.ts';
import type { Brain } from './brain.worker.ts';
import { type Game, movesToUndo } from './game.ts';
import { GameScreen } from './game-screen.ts';
import { BUMP, DEAL, HINT, HURRY, STEP, soundsOf, UNDO } from './sounds.ts';
import { Steering, slideStep } from './steering.ts';

const THINKING_MILLISECONDS = 500;
/** The computer thinks for at most this share of the clock. */
const THINKING_SHARE = 0.25;
/** So that the last move can be taken in before the computer's, or before the result. */
const BREATH_MILLISECONDS = 200;
const PULSE_MILLISECONDS = 160;
/** So many timeouts in a row mean that nobody is there. */
const TIMEOUTS_TO_PAUSE = 6;
/** News that is longer than this leaves no room for the prompt in the message line. */
const LONG_NEWS = 40;

interface Ways {
  over(game: Game): void;
  abandon(): void;
}

export class PlayScreen extends GameScreen {
  override context = 'play' as const;
  private readonly view = createPlayView();
  private readonly thinker = new Thinker<Brain>(import('./brain.worker.ts?worker&inline'));
  private readonly kept = this.cabinet.saves.keptGames(KEPT_GAMES);
  private readonly steering: Steering;
  private readonly match: Game['match'];
  private sitting: Sitting;
  private previous: State | undefined;
  /** When the last move's animation began and ends. The move clock waits for it. */
  private animation = { from: 0, until: 0 };
  private news: ((words: Words) => string) | undefined;
  private hint: number | undefined;
  private timeoutsInARow = 0;
  private cancelWait: (() => void) | undefined;

  constructor(
    cabinet: Cabinet<Action>,
    game: Game,
    private readonly ways: Ways,
  ) {
    super(cabinet);
    this.match = game.match;
    this.steering = new Steering(cabinet, game.match.deal.seats);
    this.sitting = game.extra;
    this.timed = game.extra.clock !== UNTIMED;
    this.concealWhenPaused = true;
    this.dealQuery = dealQuery(game.match.deal, game.extra.clock);
  }

  private get state(): State {
    return this.match.state;
  }

  private get personToMove(): boolean {
    return !this.state.over && this.state.seats[this.state.player] === 'human';
  }

  override enter(): void {
    super.enter();
    this.cabinet.forgetLink(RESUME_QUERY);
    this.cabinet.sound.playMusic();
    this.cabinet.sound.play(DEAL);
    this.beginTurn(lineOf(this.state).includes(this.sitting.cursor) ? this.sitting.cursor : this.state.cursor);
  }

  override leave(): void {
    this.thinker.dispose();
  }

  override tick(): void {
    const { sitting, state } = this;
    if (this.clock.now < this.animation.until) return;
    this.animating = this.timed && !state.over;
    // A busy machine must not cost the computer its move.
    if (!this.animating || (!this.personToMove && sitting.ticksLeft <= 1)) return;
    const ticksLeft = sitting.ticksLeft - 1;
    this.sitting = { ...sitting, ticksLeft };
    if (ticksLeft <= 0) this.play({ timeout: sitting.cursor });
    else if (ticksLeft % (TICKS_PER_SECOND / 2) === 0) {
      if (ticksLeft <= HURRY_TICKS && this.personToMove) this.cabinet.sound.play(HURRY);
      this.save();
    }
  }

  override act(action: string, repeat: boolean): boolean {
    const step = slideStep(action, this.state.player);
    if (action === 'undo' || action === 'hint') this.activate(action);
    else if (!this.personToMove || !this.acceptsDevice()) return true;
    else if (action === 'take') this.play({ take: this.sitting.cursor });
    else if (step !== undefined) this.slide(step, repeat);
    else if (!repeat) this.refuse((words) => turnText(words, this.state), true);
    return true;
  }

  override activate(id: string): void {
    const cell = cellOfTarget(id);
    if (id === 'undo') this.undo();
    else if (id === 'hint') void this.showHint();
    else if (id === 'pause') this.cabinet.pause();
    else if (id === 'rules') this.cabinet.showHelp();
    else if (cell !== undefined && this.personToMove) this.play({ take: cell });
  }

  override menuEntries(): readonly MenuEntry[] {
    const abandon = (): void => {
      this.kept.drop(this.match);
      this.ways.abandon();
    };
    return [{ label: this.text.buttons.abandon, run: abandon }, ...super.menuEntries()];
  }

  draw(): Picture {
    this.followFocus();
    const { state, previous, language, hint, cabinet } = this;
    const age = cabinet.reducedMotion || !this.animating ? Infinity : this.clock.now - this.animation.from;
    const pulse = [1, 0, 1, 2][this.beat(PULSE_MILLISECONDS) % 4] ?? 1;
    const controls = this.steering.controlsLine(this.text, state.player);
    const table = { ...this.sitting, state, previous, age, language, hint, pulse, controls, layout: cabinet.layout };
    return this.view({ ...table, message: this.message(), buttons: this.buttons() });
  }

  private message(): string {
    const { text: words, state } = this;
    const news = this.news?.(words) ?? '';
    if (state.over) return news;
    const warning = this.warning();
    return news.length > LONG_NEWS ? (warning ?? news) : `${news} ${warning ?? turnText(words, state)}`.trim();
  }

  /** What the cell under the cursor would do, where that may surprise. */
  private warning(): string | undefined {
    if (!this.personToMove) return undefined;
    const { events } = rules.step(this.state, { take: this.sitting.cursor });
    const type = events.at(-1)?.type;
    return type === 'swap' || type === 'flip' || type === 'deadEnd' ? this.text.turn[type] : undefined;
  }

  private buttons(): Table['buttons'] {
    const { cabinet, text } = this;
    const labelled = (action: 'undo' | 'hint' | 'pause'): string =>
      text.buttons[action] + (cabinet.devices.current === 'touch' ? '' : ` (${cabinet.controlLabel(action)})`);
    if (this.timed) {
      return [
        { id: 'pause', label: labelled('pause') },
        { id: 'rules', label: text.buttons.rules },
      ];
    }
    return [
      { id: 'undo', label: labelled('undo'), disabled: this.state.over || movesToUndo(this.match) === 0 },
      { id: 'hint', label: labelled('hint'), disabled: !this.personToMove },
    ];
  }

  private acceptsDevice(): boolean {
    const { state } = this;
    const own = this.steering.expectedInstead(state.player);
    if (own)
      this.refuse((words) => words.turn.wrongDevice(nameOf(words, state, state.player), words.setup.devices[own]));
    return own === undefined;
  }

  private refuse(reason: (words: Words) => string, alreadyShown = false): void {
    if (!alreadyShown) this.news = reason;
    this.cabinet.sound.play(BUMP);
    this.cabinet.say(reason(this.text));
  }

  private slide(step: 1 | -1, repeat: boolean): void {
    const line = lineOf(this.state);
    const next = line[line.indexOf(this.sitting.cursor) + step];
    if (next !== undefined) this.focus = cellId(next);
    else if (!repeat) this.cabinet.sound.play(BUMP);
    this.followFocus();
  }

  /** Keys, the mouse and a screen reader all move the focus, and the cursor goes with it. */
  private followFocus(): void {
    const cursor = cellOfTarget(this.focus);
    if (cursor === undefined || cursor === this.sitting.cursor || !lineOf(this.state).includes(cursor)) return;
    this.sitting = { ...this.sitting, cursor };
    this.cabinet.sound.play(STEP);
    this.enliven();
  }

  private play(input: Input): void {
    const before = this.state;
    const events = this.match.play(input);
    const news = (words: Words): string => eventsText(words, before, events);
    if (this.state === before) {
      this.refuse(news);
      return;
    }
    this.cabinet.sound.play(...events.flatMap(soundsOf));
    if (events.some(({ type }) => type === 'swap' || type === 'timeout')) this.shake(200, 0.004);
    this.nextTurn(before, news);
    this.timeoutsInARow = 'timeout' in input ? this.timeoutsInARow + 1 : 0;
    if (this.timeoutsInARow > 0 && this.timeoutsInARow % TIMEOUTS_TO_PAUSE === 0) this.cabinet.pause();
  }

  private undo(): void {
    if (this.timed || this.state.over || !this.match.undo(movesToUndo(this.match))) {
      this.cabinet.sound.play(BUMP);
      return;
    }
    this.cabinet.sound.play(UNDO);
    this.sitting = { ...this.sitting, helped: true };
    this.nextTurn(this.state, (words) => words.turn.undone);
  }

  private nextTurn(previous: State, news: (words: Words) => string): void {
    this.previous = previous;
    this.news = news;
    this.sitting = { ...this.sitting, ticksLeft: this.sitting.clock };
    this.beginTurn(this.state.cursor);
  }

  private beginTurn(cursor: number): void {
    const { state, previous, text, cabinet } = this;
    const duration = previous === state ? 0 : durationOf({ state, previous });
    const from = previous === state ? -Infinity : this.clock.now;
    this.thinker.cancel();
    this.cancelWait?.();
    this.animation = { from, until: from + duration };
    this.animating = true;
    this.hint = undefined;
    this.focus = cellId(cursor);
    this.sitting = { ...this.sitting, cursor };
    this.enliven();
    this.save();
    const parts = [this.news?.(text), previous && text.scores(...state.scores), !state.over && turnText(text, state)];
    cabinet.say(parts.filter(Boolean).join(' '));
    const seat = state.seats[state.player];
    if (state.over) this.afterAnimation(() => this.ways.over({ match: this.match, extra: this.sitting }));
    else if (seat !== 'human') void this.moveComputer(seat);
  }

  private async moveComputer(level: Level): Promise<void> {
    const { state, sitting } = this;
    const allowed = this.timed ? (THINKING_SHARE * 1000 * sitting.clock) / TICKS_PER_SECOND : Infinity;
    const cell = await this.thinker.ask((brain) => brain.move(state, level, Math.min(THINKING_MILLISECONDS, allowed)));
    if (cell !== undefined)
      this.afterAnimation(() => this.play({ take: cell }), Math.min(BREATH_MILLISECONDS, allowed));
  }

  private afterAnimation(run: () => void, breath = BREATH_MILLISECONDS): void {
    this.cancelWait = this.after(Math.max(0, this.animation.until + breath - this.clock.now), run);
  }

  private async showHint(): Promise<void> {
    const { state } = this;
    if (this.timed || !this.personToMove) {
      this.cabinet.sound.play(BUMP);
      return;
    }
    const cell = this.hint ?? (await this.thinker.ask((brain) => brain.hint(state, THINKING_MILLISECONDS)));
    if (cell === undefined) return;
    this.hint = cell;
    this.focus = cellId(cell);
    this.sitting = { ...this.sitting, helped: true };
    this.news = (words) => words.turn.hint(cellText(words, state, cell));
    this.save();
    this.cabinet.sound.play(HINT);
    this.cabinet.say(this.news(this.text));
    this.cabinet.redraw();
  }

  private save(): void {
    this.kept.save(this.match, this.sitting);
  }
}
