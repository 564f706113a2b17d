import { freshSeed, type MenuEntry, type Picture, Screen } from '@retro/cabinet';
import { dayOf } from '@retro/core';
import { createPilot } from '../ai/pilot.ts';
import { dailyFlight, type Flight } from '../link.ts';
import type { Action } from '../manifest.ts';
import { rules } from '../rules/rules.ts';
import { bestInMode, bestOnCourse } from '../rules/runs.ts';
import { RUNS } from '../saves.ts';
import { createTitleView } from '../view/title.ts';
import type { Routes } from './routes.ts';
import { SOUNDS, TUNE } from './sounds.ts';

/** The menu, over a course that the pilot flies. */
export class TitleScreen extends Screen<Action> {
  override readonly isTitle = true;
  override animating = !this.cabinet.reducedMotion;
  private readonly runs = this.cabinet.saves.record(RUNS).read();
  /** The best run in the mode that was flown last. */
  private readonly rival = this.runs[0] && bestInMode(this.runs, this.runs[0].mode);
  private readonly view = createTitleView({
    bests: { classic: bestInMode(this.runs, 'classic')?.score, pipes: bestInMode(this.runs, 'pipes')?.score },
    dailyBest: bestOnCourse(this.runs, dailyFlight(dayOf(new Date())).deal)?.score,
    ghostMode: this.rival?.mode,
  });
  private readonly pilot = createPilot();
  private state = rules.start({ mode: 'classic', seed: freshSeed() });
  private previous = this.state;

  constructor(private readonly routes: Routes) {
    super(routes.cabinet);
    this.focus = this.rival?.mode;
  }

  override enter(): void {
    const { controllers } = this.routes;
    this.cabinet.page.tools.append(controllers.connectButton);
    controllers.serve(() => this.routes.fly(this.flightOf(this.focus), true));
    this.cabinet.sound.playMusic(...TUNE);
  }

  override leave(): void {
    this.cabinet.sound.playMusic();
  }

  override tick(): void {
    this.previous = this.state;
    this.state = rules.step(this.state, this.pilot(this.state)).state;
  }

  override activate(id: string): void {
    this.cabinet.sound.play(...SOUNDS.choose);
    if (id === 'help') this.cabinet.showHelp();
    else if (id === 'controller') this.routes.controllers.togglePanel();
    else this.routes.fly(this.flightOf(id), false);
  }

  override menuEntries(): readonly MenuEntry[] {
    return this.routes.controllers.menuEntries;
  }

  draw(blend: number): Picture {
    const { previous, state } = this;
    return this.view({ previous, state, blend, layout: this.cabinet.layout }, this.focus);
  }

  private flightOf(id: string | undefined): Flight {
    if (id === 'daily') return dailyFlight(dayOf(new Date()));
    if (id === 'race' && this.rival) return { deal: { mode: this.rival.mode, seed: this.rival.seed } };
    return { deal: { mode: id === 'pipes' ? 'pipes' : 'classic', seed: freshSeed() } };
  }
}
