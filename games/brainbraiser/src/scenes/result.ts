import type { Cabinet, MenuEntry, Picture } from '@retro/cabinet';
import { itemAt } from '@retro/core';
import { cached } from '@retro/display';
import { dealQuery } from '../link.ts';
import type { Action } from '../manifest.ts';
import { LEVELS, leaderOf } from '../rules/rules.ts';
import { BEATEN, KEPT_GAMES } from '../saves.ts';
import { UNTIMED } from '../setup.ts';
import { createPlayView } from '../view/play.ts';
import { CONFETTI_MILLISECONDS, drawResult, resultPanel } from '../view/result.ts';
import { eventsText, type Language, nameOf, outcomeText, WORDS } from '../words/index.ts';
import { type Game, historyOf } from './game.ts';
import { GameScreen } from './game-screen.ts';
import { CHOOSE, DRAW, LOSS, WIN } from './sounds.ts';

interface Ways {
  again(): void;
  retry(): void;
  setup(): void;
  undo(): void;
}

export class ResultScreen extends GameScreen {
  private readonly view = createPlayView();
  private readonly panel = cached((language: Language) => resultPanel(historyOf(this.finished.match), WORDS[language]));

  constructor(
    cabinet: Cabinet<Action>,
    private readonly finished: Game,
    private readonly ways: Ways,
  ) {
    super(cabinet);
    this.dealQuery = dealQuery(finished.match.deal, finished.extra.clock);
  }

  private get canUndo(): boolean {
    return this.finished.extra.clock === UNTIMED;
  }

  override enter(): void {
    super.enter();
    const { cabinet, text } = this;
    const { match } = this.finished;
    const { state } = match;
    const winner = leaderOf(state);
    const personWon = winner !== undefined && state.seats[winner] === 'human';
    cabinet.forgetLink();
    cabinet.saves.keptGames(KEPT_GAMES).drop(match);
    cabinet.keepReplay(
      `${nameOf(text, state, 0)} ${state.scores.join(':')} ${nameOf(text, state, 1)}`,
      match.recording,
    );
    if (personWon && !this.finished.extra.helped) this.recordWin();
    cabinet.sound.play(personWon ? WIN : winner === undefined ? DRAW : LOSS);
    cabinet.say(`${outcomeText(text, state)} ${text.scores(...state.scores)}`);
    this.animating = personWon && !cabinet.reducedMotion;
  }

  override tick(): void {
    this.animating = this.clock.now < CONFETTI_MILLISECONDS;
  }

  override act(action: string): boolean {
    if (action === 'undo' && this.canUndo) this.ways.undo();
    return false;
  }

  override activate(id: string): void {
    this.cabinet.sound.play(CHOOSE);
    if (id === 'share') this.cabinet.share();
    else this.ways[id as keyof Ways]();
  }

  override back(): void {
    this.ways.setup();
  }

  override menuEntries(): readonly MenuEntry[] {
    const undo = this.canUndo ? [{ label: this.text.buttons.undo, run: this.ways.undo }] : [];
    return [...undo, ...super.menuEntries()];
  }

  draw(): Picture {
    const { language, text: words, focus } = this;
    const { layout } = this.cabinet;
    const { state } = this.finished.match;
    const message = eventsText(words, state, state.events.slice(-1));
    const still = { state, previous: state, age: Infinity, pulse: 0 };
    const table = this.view({ ...this.finished.extra, ...still, layout, language, message });
    const age = this.animating ? this.clock.now : Infinity;
    return drawResult({ table, panel: this.panel(language), layout, words, focus, age });
  }

  /** There is no high score: only who has been beaten. */
  private recordWin(): void {
    const { saves } = this.cabinet;
    const { seats } = this.finished.match.deal;
    const beaten = saves
      .record(BEATEN)
      .update((stored) => LEVELS.filter((level) => stored.includes(level) || seats.includes(level)));
    if (beaten.length === 0) return;
    saves.progress.showBest('Strongest opponent beaten', WORDS.en.seats[itemAt(beaten, beaten.length - 1)]);
  }
}
