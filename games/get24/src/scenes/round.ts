import type { Cabinet, MenuEntry, Picture } from '@retro/cabinet';
import { itemAt, type Match } from '@retro/core';
import { handQuery } from '../link.ts';
import type { Action } from '../manifest.ts';
import { needsOperator, usedCards, withoutLastPiece } from '../rules/composing.ts';
import {
  currentHand,
  type Deal,
  type Event,
  type Input,
  MAX_ANSWER_LENGTH,
  STREAK_STAKE_SECONDS,
  type State,
} from '../rules/rules.ts';
import { type Occasion, UNFINISHED } from '../saves.ts';
import { SOUNDS } from '../sounds.ts';
import { drawRound, type Message, promptOf, replyMessage } from '../view/round.ts';
import { HURRY_SECONDS, secondsLeft } from '../view/strip.ts';
import { TableScreen } from './table-screen.ts';

const SECONDS_BETWEEN_SAVES = 5;

export interface Round {
  readonly match: Match<Deal, State, Input, Event>;
  readonly occasion: Occasion;
  /** The milliseconds already played. */
  readonly elapsed: number;
}

export class RoundScreen extends TableScreen {
  override timed = true;
  override concealWhenPaused = true;
  private readonly match: Round['match'];
  private message: Message | undefined;
  private tapped: number[] = [];

  constructor(
    cabinet: Cabinet<Action>,
    private readonly round: Round,
    private readonly onOver: () => void,
  ) {
    super(cabinet);
    this.match = round.match;
  }

  private get now(): number {
    return this.round.elapsed + Math.floor(this.clock.now);
  }

  override enter(): void {
    this.showHand();
    this.keep();
    this.awaitNextSecond();
  }

  override leave(): void {
    this.keep();
  }

  override fieldKey(event: KeyboardEvent): boolean {
    const hint =
      this.cabinet.controls.actions.hint.keys.includes(event.code) && !event.ctrlKey && !event.metaKey && !event.altKey;
    if (hint && !event.repeat) this.activate('hint');
    return hint;
  }

  override act(action: string): boolean {
    if (action === 'hint' || action === 'check') this.activate(action);
    return false;
  }

  override back(): void {
    this.activate('erase');
  }

  override submit(text: string): void {
    this.play({ kind: 'answer', text, at: this.now });
  }

  override activate(id: string): void {
    const { text } = this.cabinet.entry;
    const [kind, detail = ''] = id.split(':');
    if (kind === 'card') this.tapCard(Number(detail));
    else if (kind === 'write') this.edit(text + detail);
    else if (kind === 'erase') this.edit(withoutLastPiece(text));
    else if (kind === 'claim') this.submit('0');
    else if (kind === 'hint' || kind === 'give-up') this.play({ kind, at: this.now });
    else if (text === '') this.tell({ text: 'Choose a card to start your answer.', tone: 'plain' });
    else this.submit(text);
  }

  override menuEntries(): readonly MenuEntry[] {
    return [{ label: 'Give up', run: () => this.activate('give-up') }];
  }

  draw(): Picture {
    const { entry, layout, devices } = this.cabinet;
    const { state } = this.match;
    const { reply } = state;
    const fault = reply && reply.kind !== 'hint' && reply.text === entry.text ? reply.position : undefined;
    return drawRound(state, {
      layout,
      now: this.now,
      entry: { text: entry.text, caret: entry.caret, selection: entry.selection, fault },
      used: usedCards(currentHand(state), entry.text, this.tapped),
      message: this.message ?? { text: this.instructions(), tone: 'plain' },
      focus: entry.text === '' || devices.current !== 'keyboard' ? this.shownFocus : undefined,
      dealt: this.progress,
      hintKey: devices.current === 'touch' ? undefined : this.cabinet.controlLabel('hint'),
    });
  }

  private instructions(): string {
    const { current } = this.cabinet.devices;
    const label = (action: 'confirm' | 'back' | 'check'): string => this.cabinet.controlLabel(action);
    if (current === 'gamepad')
      return `${label('confirm')} takes a card or a key, ${label('back')} erases, ${label('check')} checks.`;
    return current === 'touch'
      ? 'Tap cards and keys to make 24. Use each card once.'
      : 'Make 24, using each number once. Type it and press Enter, or click.';
  }

  private showHand(): void {
    const { state } = this.match;
    this.tapped = [];
    this.cabinet.entry.set('');
    this.dealQuery = handQuery(currentHand(state), state.deal);
    this.animate(500);
    this.cabinet.sound.play(SOUNDS.deal);
    this.cabinet.say(promptOf(state));
  }

  private tapCard(index: number): void {
    const { text } = this.cabinet.entry;
    const hand = currentHand(this.match.state);
    const used = usedCards(hand, text, this.tapped);
    if (used[index] || needsOperator(text)) {
      this.cabinet.sound.play(SOUNDS.erase);
      this.tell({
        text: used[index] ? 'That card is in your answer already.' : 'Choose + - × or ÷ first.',
        tone: 'plain',
      });
      return;
    }
    this.tapped = [...this.tapped.filter((card) => used[card]), index];
    this.edit(text + itemAt(hand, index));
  }

  private edit(text: string): void {
    const { entry, sound } = this.cabinet;
    sound.play(text.length > entry.text.length ? SOUNDS.key : SOUNDS.erase);
    entry.set(text.slice(0, MAX_ANSWER_LENGTH));
    // A hint stays up while it is followed.
    this.message = this.match.state.reply?.kind === 'hint' ? replyMessage(this.match.state) : undefined;
    this.cabinet.say(text || 'Empty');
  }

  private tell(message: Message | undefined): void {
    this.message = message;
    if (message) this.cabinet.say(message.text);
  }

  private play(input: Input): void {
    const [event] = this.match.play(input);
    if (!event) return;
    this.cabinet.sound.play(SOUNDS[event]);
    if (this.match.state.outcome) {
      this.onOver();
      return;
    }
    this.keep();
    if (event === 'solved') {
      this.tell({ text: `Right! ${STREAK_STAKE_SECONDS} more seconds.`, tone: 'good' });
      this.showHand();
      return;
    }
    this.tell(replyMessage(this.match.state));
    if (event !== 'wrong') return;
    this.shake(160, 0.006);
    // Typing starts afresh, as at the original's prompt; an arrow key keeps the answer for mending.
    if (
      this.cabinet.devices.current === 'keyboard' &&
      input.kind === 'answer' &&
      input.text === this.cabinet.entry.text
    ) {
      this.cabinet.entry.element.select();
    }
  }

  private keep(): void {
    const kept = this.cabinet.saves.keptGames(UNFINISHED);
    if (this.match.state.outcome) kept.drop(this.match);
    else kept.save(this.match, { ...this.round.occasion, elapsed: this.now });
  }

  private awaitNextSecond(): void {
    this.after(1000 - (this.now % 1000), () => {
      const left = secondsLeft(this.match.state, this.now);
      this.awaitNextSecond();
      if (left > 0 && left <= HURRY_SECONDS) this.cabinet.sound.play(SOUNDS.tick);
      if (left === HURRY_SECONDS) this.cabinet.say(`${HURRY_SECONDS} seconds left`);
      if (left % SECONDS_BETWEEN_SAVES === 0) this.keep();
      this.play({ kind: 'wait', at: this.now });
    });
  }
}
