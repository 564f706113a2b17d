import { inset, type Rect, rect, type Size } from '@retro/core';
import type Phaser from 'phaser';
import { useGlyphRasteriser } from '../font.ts';
import type { Frame, Sprite } from '../frame.ts';
import { type Fit, fitFrame } from '../scaling.ts';
import { damageBetween } from './damage.ts';
import { systemGlyph } from './system-glyphs.ts';
import { SurfaceTextures } from './textures.ts';

const CANVAS_RENDERER = 1;

/** Fetched after the game's own code, which sets itself up and draws its first picture meanwhile. */
const phaser = import('#slim-phaser/game');

/** The room for the picture, in CSS pixels. */
export interface Space extends Size {
  readonly pixelRatio: number;
}

/** A fit, with what it was worked out for. */
interface Fitting {
  readonly fit: Fit;
  readonly scene: Phaser.Scene;
  readonly frame: Frame;
  readonly space: Space;
}

export function hasRunningEffect(scene: Phaser.Scene): boolean {
  const { shakeEffect, fadeEffect, flashEffect } = scene.cameras.main;
  return shakeEffect.isRunning || fadeEffect.isRunning || flashEffect.isRunning;
}

/** Shows frames through Phaser. Only this folder depends on Phaser's Canvas renderer. */
export class Presenter {
  readonly game: Phaser.Game;
  private textures!: SurfaceTextures;
  private fitting: Fitting | undefined;
  private readonly blitters = new WeakMap<Phaser.Scene, Phaser.GameObjects.Blitter>();
  /** What the canvas shows, unless that is not simply a list of sprites. */
  private onCanvas: readonly Sprite[] | undefined;
  /** The part of the canvas that the coming render may touch; all of it if unset. */
  private clip: Rect | undefined;

  /** Boots Phaser in `parent`, which must be sized to what `present` returns. */
  static async start(parent: HTMLElement): Promise<Presenter> {
    useGlyphRasteriser(systemGlyph);
    const presenter = new Presenter((await phaser).Game, parent);
    return new Promise((resolve) => presenter.game.events.once('ready', () => resolve(presenter)));
  }

  private constructor(Game: typeof Phaser.Game, parent: HTMLElement) {
    this.game = new Game({
      type: CANVAS_RENDERER,
      parent,
      width: 1,
      height: 1,
      banner: false,
      autoFocus: false,
      clearBeforeRender: false,
      input: { keyboard: false, mouse: false, touch: false, gamepad: false },
      // Nothing shows Phaser's three built-in textures. With none to wait for, it must be told that they are ready.
      images: { default: null, missing: null, white: null } as unknown as Phaser.Types.Core.ImagesConfig,
      callbacks: { preBoot: ({ textures }) => queueMicrotask(() => textures.emit('ready')) },
      fps: { smoothStep: false },
      // The page sizes the canvas, so Phaser need not keep measuring its parent.
      scale: { expandParent: false, fullscreenTarget: document.body, resizeInterval: Number.POSITIVE_INFINITY },
    });
    this.game.events.once('ready', () => {
      this.textures = new SurfaceTextures(this.game.textures);
      this.game.renderer.on('prerender', () => this.applyClip());
      // A browser that is short of memory may wipe every canvas.
      this.game.canvas.addEventListener('contextrestored', () => this.textures.dropAll());
    });
  }

  /** Puts a frame on a scene's display list, as large as fits the space. */
  present(scene: Phaser.Scene, frame: Frame, space: Space): Fit {
    const { textures } = this;
    const { background, palette } = frame;
    const fit = this.fitOf(scene, frame, space);
    const { zoomX, zoomY } = fit;
    const sprites: Sprite[] = [{ surface: background, x: 0, y: 0 }, ...frame.sprites];
    const blitter = this.blitterOf(scene, textures.frameOf(background, palette, true));
    const bobs = blitter.children.list;
    for (let index = 0; index < sprites.length; index++) {
      const { surface, x, y } = sprites[index] as Sprite;
      const bob = bobs[index] ?? blitter.create(0, 0);
      // Unlike `setFrame`, this takes a frame of any texture, which the Canvas renderer can draw.
      (bob as unknown as { frame: Phaser.Textures.Frame }).frame = textures.frameOf(surface, palette);
      bob.x = Math.round(x * zoomX) / zoomX;
      bob.y = Math.round(y * zoomY) / zoomY;
    }
    if (bobs.length > sprites.length) {
      bobs.length = sprites.length;
      blitter.dirty = true;
    }
    this.findClip(sprites, background.bounds, fit, hasRunningEffect(scene));
    textures.endFrame();
    return fit;
  }

  /** The same object for as long as nothing has changed, since this is asked every frame. */
  private fitOf(scene: Phaser.Scene, frame: Frame, space: Space): Fit {
    const { background, mode } = frame;
    const known = this.fitting;
    if (known?.scene === scene && known.space === space && known.frame.mode === mode) {
      const { width, height } = known.frame.background;
      if (width === background.width && height === background.height) return known.fit;
    }
    const fit = fitFrame(background, mode.pixelAspect, space, space.pixelRatio);
    const [width, height] = [background.width * fit.zoomX, background.height * fit.zoomY];
    const { scale } = this.game;
    const camera = scene.cameras.main;
    if (scale.width !== width || scale.height !== height) scale.resize(width, height);
    camera.setOrigin(0).setZoom(fit.zoomX, fit.zoomY);
    this.onCanvas = undefined;
    this.fitting = { fit, scene, frame, space };
    return fit;
  }

  /** So that a ticking clock does not repaint the whole picture. */
  private findClip(sprites: readonly Sprite[], picture: Rect, { zoomX, zoomY }: Fit, underEffect: boolean): void {
    const before = this.onCanvas;
    this.onCanvas = underEffect ? undefined : sprites;
    this.clip = undefined;
    if (!before || underEffect) return;
    const damage = damageBetween(before, sprites, this.textures, picture);
    if (!damage) return;
    const { x, y, width, height } = inset(damage, -2);
    this.clip = rect(Math.floor(x) * zoomX, Math.floor(y) * zoomY, Math.ceil(width) * zoomX, Math.ceil(height) * zoomY);
  }

  private applyClip(): void {
    const { clip } = this;
    this.clip = undefined;
    if (!clip) return;
    const context = this.game.context as CanvasRenderingContext2D;
    context.beginPath();
    context.rect(clip.x, clip.y, clip.width, clip.height);
    context.clip();
  }

  /** A blitter draws each sprite with one call to the canvas, where an image makes seven. */
  private blitterOf(scene: Phaser.Scene, background: Phaser.Textures.Frame): Phaser.GameObjects.Blitter {
    let blitter = this.blitters.get(scene);
    if (!blitter) {
      blitter = scene.add.blitter(0, 0, background.texture);
      this.blitters.set(scene, blitter);
    }
    // It reads the filter from its own frame, and an earlier background's may have been dropped.
    blitter.frame = background;
    return blitter;
  }
}
