import { button, type Cabinet, type MenuEntry, type Picture } from '@retro/cabinet';
import { itemAt } from '@retro/core';
import type { Action } from '../manifest.ts';
import { judge, LESSONS, type Lesson, lessonStart } from '../rules/lessons.ts';
import { rules } from '../rules/rules.ts';
import { AFTERMATH, type State } from '../rules/state.ts';
import { BUTTON, inputOf } from '../rules/tank.ts';
import { COLOURS } from '../saves.ts';
import { FieldView } from '../view/field.ts';
import { practicePicture } from '../view/practice.ts';
import { controlLabels } from './controls.ts';
import { FieldScreen } from './field-screen.ts';
import { WELL_DONE } from './sounds.ts';

const PRAISE = ['GOOD!', 'DIRECT HIT!', 'YOU ARE READY!'];

/** The tutorial's lessons, played by the duel's own rules. */
export class PracticeScreen extends FieldScreen {
  private readonly colours = this.cabinet.saves.record(COLOURS).read();
  private index = 0;
  private state: State = lessonStart(this.lesson, this.colours);
  private previous = this.state;
  private field = new FieldView(this.state.deal);
  private verdict: { readonly isPassed: boolean; readonly until: number } | undefined;

  constructor(
    cabinet: Cabinet<Action>,
    private readonly onDone: () => void,
  ) {
    super(cabinet, 1);
  }

  override enter(): void {
    super.enter();
    this.cabinet.page.tools.append(button('Skip', this.onDone));
    this.announce();
  }

  override menuEntries(): readonly MenuEntry[] {
    return [{ label: 'Skip the tutorial', run: this.onDone }];
  }

  override tick(): void {
    this.previous = this.state;
    // The gun is not loaded until the second lesson.
    const buttons = this.firstPlayersButtons(this.state) & (this.lesson.flag ? ~BUTTON.fire : ~0);
    const { state, events } = rules.step(this.state, inputOf(buttons, 0));
    this.state = state;
    this.respondTo(events, this.previous, state);
    if (!this.verdict) this.assess();
    else if (state.tick >= this.verdict.until) this.begin(this.index + Number(this.verdict.isPassed));
  }

  draw(blend: number): Picture {
    const { state, previous, lesson, verdict } = this;
    this.legend.update();
    return practicePicture(this.field, {
      moment: { state, previous, blend, layout: this.cabinet.layout },
      lesson: this.index,
      flag: lesson.flag,
      task: lesson.task,
      hint: this.hint,
      remark: verdict && (verdict.isPassed ? PRAISE[this.index] : 'YOUR OWN SHELL!'),
    });
  }

  private get lesson(): Lesson {
    return itemAt(LESSONS, this.index);
  }

  private get hint(): string {
    const { forward, back, left, right, fire } = controlLabels(this.cabinet, 0);
    const hints =
      this.cabinet.devices.current === 'mouse'
        ? [`Hold ${forward}, or the mouse on it`, `${right} turns, ${fire} or a click fires`]
        : [`${forward} is forward, ${back} is back`, `${left} and ${right} turn, ${fire} fires`];
    return hints[this.index] ?? 'Turn until the dots reach the tank';
  }

  private assess(): void {
    const mark = judge(this.lesson, this.state);
    if (!mark) return;
    const isPassed = mark === 'passed';
    this.verdict = { isPassed, until: this.state.tick + (this.state.outcome ? AFTERMATH : AFTERMATH / 2) };
    this.cabinet.say(isPassed ? 'Well done.' : 'Your own shell hit you. Try again.');
    if (!this.state.outcome) this.cabinet.sound.play(WELL_DONE);
  }

  private begin(index: number): void {
    if (index === LESSONS.length) {
      this.onDone();
      return;
    }
    this.index = index;
    this.state = lessonStart(this.lesson, this.colours);
    this.previous = this.state;
    this.field = new FieldView(this.state.deal);
    this.verdict = undefined;
    this.announce();
  }

  private announce(): void {
    this.cabinet.say(`Lesson ${this.index + 1}: ${this.lesson.task}. ${this.hint}.`);
  }
}
