export { renderSong } from './render.ts';
export { atVolume, noise, type Song, slide, songSeconds } from './song.ts';
export { parseSong } from './text-form.ts';
export { songFromWords } from './word-form.ts';
