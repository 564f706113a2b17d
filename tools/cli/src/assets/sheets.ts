import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { checked, integerSchema, messageOf, parseJson, range, type Size } from '@retro/core';
import { amigaPalette, nearestColour, type Palette, TRANSPARENT, VGA_PALETTE } from '@retro/display';
import { PNG } from 'pngjs';
import * as v from 'valibot';
import type { Asset } from './asset.ts';
import { typedModule } from './modules.ts';

const GLYPH_WIDTH = 8;

const colourSchema = v.pipe(
  v.string(),
  v.regex(/^#([\da-f]{3}|[\da-f]{6})$/i, 'must be #rgb (12 bits) or #rrggbb'),
  v.transform((text) => {
    const value = Number.parseInt(text.slice(1), 16);
    return text.length === 4 ? (amigaPalette([value])[0] as number) : value;
  }),
);
const paletteSchema = v.union([
  v.pipe(
    v.literal('vga'),
    v.transform(() => VGA_PALETTE),
  ),
  v.pipe(v.array(colourSchema), v.maxLength(TRANSPARENT)),
]);
const fileSchema = v.pipe(v.string(), v.regex(/^[a-z][a-z0-9-]*\.png$/, 'must be a lower-case name that ends in .png'));
const side = integerSchema(1, 4096);

const sheetsSchema = v.strictObject({
  palette: v.optional(paletteSchema, 'vga'),
  sprites: v.optional(
    v.record(fileSchema, v.strictObject({ width: side, height: side, palette: v.optional(paletteSchema) })),
    {},
  ),
  fonts: v.optional(v.record(fileSchema, v.strictObject({ glyphHeight: side, characters: v.string() })), {}),
});

function exportName(file: string): string {
  return basename(file, '.png').replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
}

function checkGrid(png: PNG, { width, height }: Size): void {
  if (png.width % width !== 0 || png.height % height !== 0) {
    throw new Error(`${png.width}×${png.height} pixels do not divide into frames of ${width}×${height}`);
  }
}

/** The palette index of each pixel. With `mapColours`, pixels outside the palette are changed in `png` too. */
function indicesOf(png: PNG, palette: Palette, mapColours: boolean): number[] {
  return range(png.width * png.height).map((pixel) => {
    const rgba = png.data.readUInt32BE(4 * pixel);
    const [colour, alpha] = [rgba >>> 8, rgba & 255];
    if (alpha === 0) return TRANSPARENT;
    if (alpha === 255 && palette.includes(colour)) return palette.indexOf(colour);
    if (!mapColours) {
      const fault =
        alpha === 255
          ? `#${colour.toString(16).padStart(6, '0')} is not in the palette`
          : 'a pixel is partly transparent';
      throw new Error(
        `at x ${pixel % png.width}, y ${Math.floor(pixel / png.width)}, ${fault}; mend it, or pass --map-colours`,
      );
    }
    const index = alpha < 128 ? TRANSPARENT : nearestColour(palette, colour);
    png.data.writeUInt32BE(index === TRANSPARENT ? 0 : (palette[index] as number) * 256 + 255, 4 * pixel);
    return index;
  });
}

/** Letters and digits, then letters beyond ASCII for a sheet of many colours. */
function symbolOf(rank: number): string {
  const plain = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';
  return plain[rank] ?? String.fromCharCode(0x100 + rank);
}

function spriteModule(file: string, png: PNG, frame: Size, indices: readonly number[]): string {
  const used = [...new Set(indices)].filter((index) => index !== TRANSPARENT);
  const symbols = indices.map((index) => (index === TRANSPARENT ? '.' : symbolOf(used.indexOf(index))));
  const colours = Object.fromEntries(used.map((index, rank) => [symbolOf(rank), index]));
  const rows = range(png.height).map((y) => `    '${symbols.slice(y * png.width, (y + 1) * png.width).join('')}',`);
  return typedModule({
    source: `assets/${file}`,
    imports: { '@retro/display': ['type Surface', 'spriteSheet'] },
    name: exportName(file),
    type: 'readonly Surface[]',
    value: [
      'spriteSheet({',
      `  frame: { width: ${frame.width}, height: ${frame.height} },`,
      `  colours: ${JSON.stringify(colours)},`,
      '  rows: [',
      ...rows,
      '  ],',
      '})',
    ].join('\n'),
  });
}

function fontModule(file: string, png: PNG, height: number, characters: string, fontModulePath: string): string {
  const across = png.width / GLYPH_WIDTH;
  if (characters.length > (across * png.height) / height) throw new Error('it has fewer glyphs than characters');
  const inked = (x: number, y: number): number => {
    const rgba = png.data.readUInt32BE(4 * (y * png.width + x));
    if (rgba === 0xffffffff || (rgba & 255) === 0) return rgba & 1;
    throw new Error(`at x ${x}, y ${y}, a pixel is neither white nor transparent`);
  };
  const rows = range(characters.length * height).map((row) => {
    const glyph = Math.floor(row / height);
    const [left, y] = [(glyph % across) * GLYPH_WIDTH, Math.floor(glyph / across) * height + (row % height)];
    return range(GLYPH_WIDTH).reduce((bits, x) => (bits << 1) | inked(left + x, y), 0);
  });
  return typedModule({
    source: `assets/${file}`,
    imports: { [fontModulePath]: ['Font'] },
    name: exportName(file),
    type: 'Font',
    value: `/* @__PURE__ */ new Font(${height}, ${JSON.stringify(characters)}, '${Buffer.from(rows).toString('hex')}')`,
  });
}

/** The modules for the sheets that a package lists in assets/sheets.json, and any PNG whose colours were mapped. */
export function sheetAssets(root: string, folder: string, mapColours: boolean): Asset[] {
  const withFile = <Result>(file: string, work: (bytes: Buffer) => Result): Result => {
    try {
      return work(readFileSync(join(root, folder, 'assets', file)));
    } catch (error) {
      throw new Error(`${folder}/assets/${file}: ${messageOf(error)}`);
    }
  };
  if (!existsSync(join(root, folder, 'assets/sheets.json'))) return [];
  const sheets = withFile('sheets.json', (bytes) => checked(sheetsSchema, parseJson(new TextDecoder().decode(bytes))));
  const moduleOf = (file: string, content: string): Asset => ({
    path: `${folder}/src/generated/${basename(file, '.png')}.ts`,
    content,
  });
  const sprites = Object.entries(sheets.sprites).flatMap(([file, { palette = sheets.palette, ...frame }]) =>
    withFile(file, (bytes) => {
      const png = PNG.sync.read(bytes);
      checkGrid(png, frame);
      const module = moduleOf(file, spriteModule(file, png, frame, indicesOf(png, palette, mapColours)));
      return mapColours ? [module, { path: `${folder}/assets/${file}`, content: PNG.sync.write(png) }] : [module];
    }),
  );
  const fonts = Object.entries(sheets.fonts).map(([file, { glyphHeight, characters }]) =>
    withFile(file, (bytes) => {
      const png = PNG.sync.read(bytes);
      checkGrid(png, { width: GLYPH_WIDTH, height: glyphHeight });
      const fontModulePath = folder.endsWith('retro-display') ? '../font.ts' : '@retro/display';
      return moduleOf(file, fontModule(file, png, glyphHeight, characters, fontModulePath));
    }),
  );
  return [...sprites, ...fonts];
}
