import { parseSong } from '@retro/audio';
import type { Cabinet } from '../cabinet.ts';
import { button, element } from '../page/dom.ts';
import { openRebinding } from './rebinding.ts';

const SAMPLE_TONE = parseSong('5:10');

function toggle(label: string, checked: boolean, onChange: (checked: boolean) => void): HTMLElement {
  const input = element('input', { type: 'checkbox' });
  input.checked = checked;
  input.addEventListener('change', () => onChange(input.checked));
  return element('label', { class: 'setting' }, label, input);
}

export function openSettings(cabinet: Cabinet): void {
  const { volume, muted, music, scanlines } = cabinet.settings.read();
  const slider = element('input', { type: 'range', min: '0', max: '10', value: String(Math.round(volume * 10)) });
  slider.addEventListener('input', () => {
    cabinet.changeSettings({ volume: slider.valueAsNumber / 10 });
    cabinet.sound.play(SAMPLE_TONE);
  });
  const { scale } = cabinet;
  const fullscreen = toggle(cabinet.word('Fullscreen'), scale.isFullscreen, (wanted) => {
    // The dialogs would stay under the element that goes fullscreen.
    cabinet.dialogs.closeAll();
    if (!wanted) scale.stopFullscreen();
    else if (navigator.userActivation?.isActive === false)
      cabinet.notify('The browser allows fullscreen only after a click, a tap or a key.');
    else scale.startFullscreen();
  });
  fullscreen.hidden = !document.fullscreenEnabled;
  cabinet.dialogs.open(cabinet.word('Settings'), [
    element('label', { class: 'setting' }, cabinet.word('Volume'), slider),
    toggle(cabinet.word('Mute'), muted, (checked) => cabinet.changeSettings({ muted: checked })),
    toggle(cabinet.word('Music'), music, (checked) => cabinet.changeSettings({ music: checked })),
    toggle(cabinet.word('Scanlines'), scanlines, (checked) => cabinet.changeSettings({ scanlines: checked })),
    fullscreen,
    element(
      'div',
      { class: 'choices' },
      button(cabinet.word('Keys and gamepad'), () => openRebinding(cabinet)),
    ),
  ]);
}
