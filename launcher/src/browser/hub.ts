import { Dialogs } from '@retro/cabinet/dialogs';
import { offerBackups } from './backups.ts';
import { offerInstall } from './install.ts';
import { offerLicences } from './licences.ts';
import { enableNavigation, returnToCard } from './navigation.ts';
import { showProgress } from './progress.ts';

const dialogs = new Dialogs();

enableNavigation(dialogs);
offerBackups(dialogs, showProgress);
offerInstall();
offerLicences(dialogs);
showProgress();
returnToCard();
// The page may come back from the browser's history, or after midnight, or after play in another tab.
for (const type of ['pageshow', 'focus']) window.addEventListener(type, showProgress);
if (import.meta.env.PROD) window.addEventListener('load', () => void import('./offline.ts'));
