import type { Cabinet, Picture } from '@retro/cabinet';
import { nextChoice } from '@retro/core';
import type { Action } from '../manifest.ts';
import { HIGHEST_CHOICES } from '../rules/dealing.ts';
import { MAX_SECONDS } from '../rules/rules.ts';
import { BEST_STREAKS, deckName, OPTIONS, type Options } from '../saves.ts';
import { SOUNDS, TITLE_MUSIC } from '../sounds.ts';
import type { Message } from '../view/round.ts';
import { drawTitle } from '../view/title.ts';
import { TableScreen } from './table-screen.ts';

const USUAL_TIMES = [15, 30, 60, 120, 300, 600, MAX_SECONDS];
const QUESTION: Message = {
  text: `Type the play time in seconds (${MAX_SECONDS} at most, 0 exits), or just play.`,
  tone: 'plain',
};
const GOAL: Message = { text: 'Make exactly 24 from four cards, with + - × ÷ and brackets.', tone: 'plain' };

export interface TitleChoices {
  play(): void;
  streak(): void;
  daily(): void;
  readonly resume: (() => void) | undefined;
}

export class TitleScreen extends TableScreen {
  override readonly isTitle = true;
  private readonly bests = this.cabinet.saves.record(BEST_STREAKS).read();
  private options = this.cabinet.saves.record(OPTIONS).read();
  private reply: Message | undefined;

  constructor(
    cabinet: Cabinet<Action>,
    private readonly choices: TitleChoices,
  ) {
    super(cabinet);
  }

  private get message(): Message {
    return this.reply ?? (/touch|gamepad/.test(this.cabinet.devices.current) ? GOAL : QUESTION);
  }

  override enter(): void {
    this.animate(700);
    this.cabinet.sound.playMusic(...TITLE_MUSIC);
    this.cabinet.say(`Get24. ${this.message.text}`);
  }

  override leave(): void {
    this.cabinet.sound.playMusic();
  }

  override submit(text: string): void {
    if (this.takeTime(text)) this.choices.play();
  }

  override activate(id: string): void {
    const [name = '', step = '1'] = id.split(':');
    if (name === 'play') {
      if (this.cabinet.entry.text === '' || this.takeTime(this.cabinet.entry.text)) this.choices.play();
    } else if (name === 'streak' || name === 'daily' || name === 'resume') this.choices[name]?.();
    else if (name === 'help') this.cabinet.showHelp();
    else this.adjust(name, step === '1' ? 1 : -1);
  }

  override adjust(id: string, step: 1 | -1): void {
    const { seconds, highest, solvableOnly } = this.options;
    const times = [...new Set([...USUAL_TIMES, seconds])].sort((first, second) => first - second);
    if (id === 'time') this.change({ seconds: nextChoice(times, seconds, step) });
    else if (id === 'highest') this.change({ highest: nextChoice(HIGHEST_CHOICES, highest, step) });
    else this.change({ solvableOnly: !solvableOnly });
    this.cabinet.entry.set('');
    this.cabinet.sound.play(SOUNDS.key);
    this.cabinet.say(`${this.options.seconds} seconds, numbers ${deckName(this.options)}`);
  }

  draw(): Picture {
    const { layout, entry } = this.cabinet;
    const { options, message } = this;
    const best = this.bests[deckName(options)] ?? 0;
    const canResume = this.choices.resume !== undefined;
    return drawTitle({
      layout,
      deck: options,
      seconds: options.seconds,
      best,
      canResume,
      entry,
      message,
      focus: this.shownFocus,
      dealt: this.progress,
    });
  }

  private change(change: Partial<Options>): void {
    this.options = this.cabinet.saves.record(OPTIONS).update(() => ({ ...this.options, ...change }));
  }

  /** Tells whether the text is a time to play for. Anything else asks again, and 0 exits. */
  private takeTime(text: string): boolean {
    const digits = text.normalize('NFKC').trim();
    const seconds = /^\d+$/.test(digits) ? Number(digits) : undefined;
    const { entry, page, sound } = this.cabinet;
    entry.set('');
    if (seconds && seconds <= MAX_SECONDS) {
      this.change({ seconds });
      return true;
    }
    if (seconds === 0) {
      this.reply = { text: 'Goodbye! You can close this tab.', tone: 'good' };
      if (page.hubAddress !== undefined) location.assign(page.hubAddress);
    } else {
      const cause = seconds === undefined ? 'Digits only, please.' : `${MAX_SECONDS} seconds at most.`;
      this.reply = { text: `${cause} Type the play time in seconds.`, tone: 'bad' };
      sound.play(SOUNDS.wrong);
    }
    this.cabinet.say(this.message.text);
    return false;
  }
}
