import { clamp, nextChoice } from '@retro/core';
import type { Frame } from '@retro/display';
import type { Cabinet } from '../cabinet.ts';
import type { Picture, ReplayMoment } from '../contract.ts';
import { button, element } from '../page/dom.ts';
import type { OpenedReplay } from '../replayables.ts';
import { Screen } from '../screen.ts';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

/** Shows any game's replay, with pause, speed and seek. */
export class ReplayScreen extends Screen {
  private readonly view: (moment: ReplayMoment<unknown>) => Frame;
  private readonly playButton = button('', () => this.setPlaying(!this.animating));
  private readonly speedButton = button('', () => this.changeSpeed(1));
  private readonly seeker = element('input', {
    type: 'range',
    class: 'replay-seek',
    'aria-label': 'Position',
    min: '0',
  });
  /** In inputs, with a fraction. */
  private position = 0;
  private speed = 1;
  private shown: { index: number; previous: unknown; state: unknown } | undefined;

  constructor(
    cabinet: Cabinet,
    private readonly replay: OpenedReplay,
  ) {
    super(cabinet);
    this.words = cabinet.screen?.words ?? {};
    this.view = replay.replayable.createView(replay.match.deal);
  }

  override enter(): void {
    this.seeker.max = String(this.replay.timeline.length);
    this.seeker.addEventListener('input', () => this.seek(this.seeker.valueAsNumber));
    this.cabinet.page.dock.append(
      this.playButton,
      this.seeker,
      this.speedButton,
      button(this.cabinet.word('Leave'), () => this.back()),
    );
    this.changeSpeed(0);
    this.setPlaying(true);
    this.cabinet.say('Replay. Enter pauses, left and right seek, up and down change the speed.');
  }

  override tick(): void {
    this.seek(this.position + this.inputsPerTick);
  }

  override act(action: string): boolean {
    const stride = Math.max(1, Math.floor(this.replay.replayable.inputsPerSecond / 2));
    if (action === 'confirm') this.setPlaying(!this.animating);
    else if (action === 'left' || action === 'right')
      this.seek(Math.floor(this.position) + (action === 'left' ? -stride : stride));
    else if (action === 'up' || action === 'down') this.changeSpeed(action === 'up' ? 1 : -1);
    return false;
  }

  override back(): void {
    this.cabinet.endDetour();
  }

  draw(blend: number): Picture {
    const { timeline } = this.replay;
    const position = Math.min(timeline.length, this.position + (this.animating ? blend * this.inputsPerTick : 0));
    const index = Math.floor(position);
    if (this.shown?.index !== index) {
      this.shown = { index, previous: timeline.stateAt(index - 1), state: timeline.stateAt(index) };
      this.seeker.valueAsNumber = index;
    }
    return this.view({ ...this.shown, blend: this.animating ? position - index : 1, layout: this.cabinet.layout });
  }

  private get inputsPerTick(): number {
    return (this.speed * this.replay.replayable.inputsPerSecond) / this.cabinet.manifest.mode.rate;
  }

  private seek(position: number): void {
    const { timeline, match } = this.replay;
    const wasAtEnd = this.position === timeline.length;
    this.position = clamp(position, 0, timeline.length);
    if (this.position === timeline.length) {
      this.setPlaying(false);
      if (!wasAtEnd) this.cabinet.notify(`End of the replay. ${match.result ?? 'The game was not finished.'}`);
    }
    this.cabinet.redraw();
  }

  private setPlaying(playing: boolean): void {
    if (playing && this.position === this.replay.timeline.length) this.position = 0;
    this.animating = playing;
    this.playButton.textContent = this.cabinet.word(playing ? 'Pause' : 'Play');
    this.cabinet.redraw();
  }

  private changeSpeed(steps: number): void {
    this.speed = nextChoice(SPEEDS, this.speed, steps);
    this.speedButton.textContent = `${this.cabinet.word('Speed')} ${this.speed}×`;
  }
}
