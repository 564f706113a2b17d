import type { Cabinet } from '@retro/cabinet';
import type { Flight } from '../link.ts';
import type { Action } from '../manifest.ts';
import type { Outcome } from '../view/result.ts';
import type { Controllers } from './controllers.ts';

/** What every screen is given: its surroundings, and the ways to the other screens. */
export interface Routes {
  readonly cabinet: Cabinet<Action>;
  readonly controllers: Controllers;
  /** With `flapping`, the press that asked for the run is its first flap. */
  fly(flight: Flight, flapping: boolean): void;
  showResult(flight: Flight, outcome: Outcome): void;
}
