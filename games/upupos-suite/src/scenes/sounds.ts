import { atVolume, parseSong, type Song } from '@retro/audio';

export const CHIME: Song = atVolume(parseSong("1 3 5 1' -", 8), 0.5);
export const ENTER: Song = atVolume(parseSong("1':2"), 0.25);
export const BELL: Song = atVolume(parseSong('3,:6 1,:10'), 0.5);
