interface InstallPrompt extends Event {
  prompt(): Promise<void>;
}

/** Shows the install button where the browser lets a page ask. Others have it in their own menu. */
export function offerInstall(): void {
  const button = document.querySelector<HTMLButtonElement>('#install');
  window.addEventListener('beforeinstallprompt', (event) => {
    if (!button) return;
    event.preventDefault();
    button.hidden = false;
    button.onclick = () => {
      button.hidden = true;
      void (event as InstallPrompt).prompt();
    };
  });
}
