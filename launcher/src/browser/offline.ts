// Loaded by every page of the site once it is showing. Keeps a copy of the whole site, and offers updates.
import { button, element } from '@retro/cabinet/dom';
import { Workbox } from 'workbox-window';

const OPEN_PAGE_LOCK = 'retro-arcade-page';

async function otherPagesAreOpen(): Promise<boolean> {
  const { held = [] } = await navigator.locks.query();
  return held.filter(({ name }) => name === OPEN_PAGE_LOCK).length > 1;
}

function offerUpdate(workbox: Workbox): void {
  if (document.querySelector('#update')) return;
  const update = button(
    'Update',
    async () => {
      // The old version's files go with the update, and a game in another tab may still need them.
      if (await otherPagesAreOpen()) {
        update.textContent = 'Close other arcade tabs, then update';
        return;
      }
      workbox.addEventListener('controlling', () => location.reload());
      workbox.messageSkipWaiting();
      if (!navigator.serviceWorker.controller) location.reload();
    },
    { id: 'update', class: 'primary' },
  );
  const hubHeader = document.querySelector('.marquee');
  if (hubHeader)
    hubHeader.append(
      element(
        'p',
        { class: 'update-offer', role: 'status' },
        'A new version is ready. Your saves stay as they are. ',
        update,
      ),
    );
  else document.querySelector('.bar h1')?.after(update);
}

async function keepOffline(): Promise<void> {
  navigator.locks.request(OPEN_PAGE_LOCK, { mode: 'shared' }, () => new Promise(() => {})).catch(() => {});
  // This script is in assets/, and the service worker beside the hub.
  const workbox = new Workbox(new URL(/* @vite-ignore */ '../sw.js', import.meta.url).href);
  workbox.addEventListener('waiting', () => offerUpdate(workbox));
  await workbox.register();
  await navigator.serviceWorker.ready;
  document.querySelector('#offline')?.replaceChildren('Every game now works offline.');
  document.addEventListener('visibilitychange', () => document.hidden || workbox.update().catch(() => {}));
}

// Plain HTTP, private windows and some frames have no service workers. The site then simply needs the network.
keepOffline().catch(() => {});
