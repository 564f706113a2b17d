import { parseSong, type Song, slide } from '@retro/audio';
import { type Cabinet, type Picture, Screen } from '@retro/cabinet';
import { Match } from '@retro/core';
import type { Action } from '../manifest.ts';
import { type Deal, type Event, type Input, rules, type State } from '../rules/rules.ts';
import { BEST } from '../saves.ts';
import { createPlayView } from '../view/play.ts';

const SOUNDS: Readonly<Record<Event, Song>> = { caught: parseSong("5 1'", 6), missed: slide(300, 80, 30) };

export class PlayScreen extends Screen<Action> {
  override context = 'play' as const;
  override animating = true;
  override timed = true;
  override readonly touchPad = [
    { side: 'left', rows: [[{ action: 'moveLeft', symbol: '◀', label: 'Move left' }]] },
    { side: 'right', rows: [[{ action: 'moveRight', symbol: '▶', label: 'Move right' }]] },
  ] as const;

  private readonly view = createPlayView();
  private readonly match: Match<Deal, State, Input, Event>;
  private previous: State;

  constructor(
    cabinet: Cabinet<Action>,
    deal: Deal,
    private readonly onOver: (result: string) => void,
  ) {
    super(cabinet);
    this.match = new Match(rules, deal);
    this.previous = this.match.state;
    this.dealQuery = `seed=${deal.seed}`;
  }

  override tick(): void {
    const { controls, sound } = this.cabinet;
    this.previous = this.match.state;
    const input = (Number(controls.held('moveRight')) - Number(controls.held('moveLeft'))) as Input;
    for (const event of this.match.play(input)) {
      sound.play(SOUNDS[event]);
      this.cabinet.say(event === 'caught' ? `Caught ${this.match.state.score}` : 'Missed');
      if (event === 'missed') this.shake(150, 0.01);
    }
    if (this.match.result) this.finish(this.match.result);
  }

  draw(blend: number): Picture {
    return this.view({ previous: this.previous, state: this.match.state, blend });
  }

  private finish(result: string): void {
    const { saves } = this.cabinet;
    const best = saves.record(BEST).update((stored) => Math.max(stored, this.match.state.score));
    saves.progress.showBest('Best score', String(best));
    this.cabinet.keepReplay(result, this.match.recording);
    this.cabinet.say(result);
    this.onOver(result);
  }
}
