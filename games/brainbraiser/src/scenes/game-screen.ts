import { type MenuEntry, Screen } from '@retro/cabinet';
import { nextChoice } from '@retro/core';
import type { Action } from '../manifest.ts';
import { LANGUAGE } from '../saves.ts';
import { LANGUAGES, type Language, WORDS, type Words } from '../words/index.ts';

/** After this long with no input, idle animations stop and the loop sleeps. */
const LIVELY_MILLISECONDS = 5000;

/** What all of this game's screens have: a language, and a beat for idle animations. */
export abstract class GameScreen extends Screen<Action> {
  protected language: Language =
    this.cabinet.saves.record(LANGUAGE).read() ?? (navigator.language.startsWith('de') ? 'de' : 'en');
  private livelyUntil = 0;
  private stopBeat: (() => void) | undefined;

  protected get text(): Words {
    return WORDS[this.language];
  }

  protected get otherLanguage(): Language {
    return nextChoice(LANGUAGES, this.language);
  }

  override enter(): void {
    this.applyLanguage();
  }

  override menuEntries(): readonly MenuEntry[] {
    return [{ label: WORDS[this.otherLanguage].language, run: () => this.switchLanguage() }];
  }

  protected switchLanguage(): void {
    this.language = this.otherLanguage;
    this.cabinet.saves.record(LANGUAGE).update(() => this.language);
    this.applyLanguage();
    this.cabinet.say(this.text.language);
  }

  /** Keeps the beat going for a while. */
  protected enliven(): void {
    this.livelyUntil = this.clock.now + LIVELY_MILLISECONDS;
  }

  /** Counts periods, and has the screen drawn again at the next. */
  protected beat(period: number): number {
    const { now } = this.clock;
    this.stopBeat?.();
    if (this.cabinet.reducedMotion) return 0;
    if (now < this.livelyUntil && !this.animating) this.stopBeat = this.after(period - (now % period));
    return Math.floor(Math.min(now, this.animating ? now : this.livelyUntil) / period);
  }

  private applyLanguage(): void {
    const { page } = this.cabinet;
    page.stage.lang = page.notices.live.lang = this.language;
    this.help = this.text.rules.map(({ heading, text }) => ({ heading, paragraphs: [text] }));
    this.words = this.text.cabinet;
  }
}
