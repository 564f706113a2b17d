import type { Cabinet, Screen } from '@retro/cabinet';
import { type Flight, queryOf } from '../link.ts';
import type { Action } from '../manifest.ts';
import { Controllers } from './controllers.ts';
import { PlayScreen } from './play.ts';
import { ResultScreen } from './result.ts';
import type { Routes } from './routes.ts';
import { TitleScreen } from './title.ts';

// The one place that knows which screen leads to which.

interface Screens {
  title(): Screen<Action>;
  play(flight: Flight, flapping: boolean): Screen<Action>;
}

let controllers: Controllers | undefined;

export function screensOf(cabinet: Cabinet<Action>): Screens {
  controllers ??= new Controllers(cabinet);
  const routes: Routes = {
    cabinet,
    controllers,
    fly(flight, flapping) {
      if (location.search) cabinet.forgetLink(queryOf(flight));
      cabinet.go(new PlayScreen(routes, flight, flapping));
    },
    showResult: (flight, outcome) => cabinet.go(new ResultScreen(routes, flight, outcome)),
  };
  return { title: () => new TitleScreen(routes), play: (flight, flapping) => new PlayScreen(routes, flight, flapping) };
}
