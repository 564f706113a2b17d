import { exposeBrain } from '../../two-player/scenes/worker.ts';
import { chooseMove } from '../ai/levels.ts';

exposeBrain(chooseMove);
