export { cached } from './cached.ts';
export { cellsOf, charactersOf, textCells, wrapText } from './characters.ts';
export { confetti } from './confetti.ts';
/** @public The modules made from a game's own glyph sheets import `Font`. */
export { CELL_WIDTH, Font } from './font.ts';
export { type Frame, flatten, type Sprite, spriteCentredAt } from './frame.ts';
export { font8x8 } from './generated/font8x8.ts';
export { font8x16 } from './generated/font8x16.ts';
export * from './modes.ts';
export * from './palette.ts';
export { shadedTiles } from './shaded-tiles.ts';
export * from './shapes.ts';
export * from './sprites.ts';
export { Surface } from './surface.ts';
export { drawText, type TextStyle, textSprite, textWidth } from './text.ts';
export { CELL_HEIGHT, cellsToPixels, TextConsole } from './text-console.ts';
export { Ticker } from './ticker.ts';
