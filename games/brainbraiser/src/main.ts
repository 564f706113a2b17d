import { startGame } from '@retro/cabinet';
import { manifest } from './manifest.ts';
import { linkedScreen, titleScreen } from './scenes/screens.ts';

startGame({ manifest, headless: () => import('./headless.ts'), titleScreen, linkedScreen });
