import { Dialogs } from '@retro/cabinet/dialogs';
import { offerBackups } from './backups.ts';
import { offerInstall } from './install.ts';
import { enableNavigation } from './navigation.ts';
import { showProgress } from './progress.ts';

const dialogs = new Dialogs();

enableNavigation(dialogs);
offerBackups(dialogs, showProgress);
offerInstall();
showProgress();
// The page may come back from the browser's history, or after midnight, or after play in another tab.
for (const type of ['pageshow', 'focus']) window.addEventListener(type, showProgress);
if (import.meta.env.PROD) window.addEventListener('load', () => void import('./offline.ts'));
