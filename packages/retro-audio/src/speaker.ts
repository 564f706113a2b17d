import { renderSong } from './render.ts';
import type { Song } from './song.ts';

const SAMPLE_RATE = 32_000;
const MUSIC_VOLUME = 0.55;
const FADE_SECONDS = 0.015;
const MAX_EFFECTS_AT_ONCE = 8;

/** Plays songs on the audio clock. Silent until the first gesture, as browsers demand. */
export class Speaker {
  private device: AudioContext | undefined;
  private output: { context: AudioContext; master: GainNode } | undefined;
  private readonly buffers = new WeakMap<Song, AudioBuffer>();
  private music: readonly Song[] = [];
  private stopPlayingMusic: (() => void) | undefined;
  private musicPaused = false;
  private effects = 0;
  private level = 1;

  /** Opens the audio device and renders the music, in silence, so that the first gesture need not wait for either. */
  prepare(): AudioContext {
    this.device ??= new AudioContext();
    this.preload(this.music);
    return this.device;
  }

  /** Renders songs now, so that a long one does not hold up the frame in which it first plays. */
  preload(songs: readonly Song[]): void {
    for (const song of songs) this.bufferOf(song);
  }

  /** Call on every gesture: it also brings the sound back after a call or an app switch. */
  unlock(): void {
    if (!this.output) {
      const context = this.prepare();
      const master = new GainNode(context, { gain: this.level });
      master.connect(context.destination);
      this.output = { context, master };
      this.restartMusic();
    }
    // A refusal means that this was no gesture to the browser; the next one tries again.
    if (this.output.context.state !== 'running') this.output.context.resume().catch(() => {});
  }

  /** From 0 to 1. */
  setVolume(volume: number, muted: boolean): void {
    // Loudness is heard on a curve.
    this.level = muted ? 0 : volume * volume;
    this.output?.master.gain.setTargetAtTime(this.level, this.output.context.currentTime, FADE_SECONDS);
  }

  /** Plays voices once, over the music and other effects. */
  play(...voices: readonly Song[]): void {
    if (!this.output || this.level === 0 || this.effects >= MAX_EFFECTS_AT_ONCE) return;
    for (const song of voices) {
      const source = new AudioBufferSourceNode(this.output.context, { buffer: this.bufferOf(song) });
      this.effects++;
      source.onended = () => this.effects--;
      source.connect(this.output.master);
      source.start();
    }
  }

  /** Loops voices of equal length until other music is asked for. With no voices, the music stops. */
  playMusic(...voices: readonly Song[]): void {
    if (voices.length === this.music.length && voices.every((song, index) => song === this.music[index])) return;
    this.music = voices;
    this.restartMusic();
  }

  pauseMusic(paused: boolean): void {
    if (paused === this.musicPaused) return;
    this.musicPaused = paused;
    this.restartMusic();
  }

  private restartMusic(): void {
    this.stopPlayingMusic?.();
    this.stopPlayingMusic = undefined;
    if (!this.output || this.musicPaused || this.music.length === 0) return;
    const { context, master } = this.output;
    const fader = new GainNode(context, { gain: MUSIC_VOLUME });
    fader.connect(master);
    const sources = this.music.map(
      (song) => new AudioBufferSourceNode(context, { buffer: this.bufferOf(song), loop: true }),
    );
    const start = context.currentTime + 2 * FADE_SECONDS;
    for (const source of sources) {
      source.connect(fader);
      source.start(start);
    }
    this.stopPlayingMusic = () => {
      fader.gain.setTargetAtTime(0, context.currentTime, FADE_SECONDS);
      for (const source of sources) source.stop(context.currentTime + 8 * FADE_SECONDS);
    };
  }

  private bufferOf(song: Song): AudioBuffer {
    let buffer = this.buffers.get(song);
    if (!buffer) {
      const samples = renderSong(song, SAMPLE_RATE);
      buffer = new AudioBuffer({ length: Math.max(1, samples.length), sampleRate: SAMPLE_RATE });
      buffer.copyToChannel(samples, 0);
      this.buffers.set(song, buffer);
    }
    return buffer;
  }
}
