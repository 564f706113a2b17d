import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

/** The Canvas renderer, because WebGL with no graphics card would slow the peer unfairly. */
const PAGE = `<!doctype html><link rel="icon" href="data:,"><body><script src="phaser.min.js"></script><script>
const game = new Phaser.Game({ type: Phaser.CANVAS, width: 800, height: 600, banner: false, scene: {} });
game.events.once('poststep', () => performance.mark('first-frame'));
</script>`;

/** Hands over a folder that holds an empty game on Phaser's own minified build. */
export async function withStockPhaserPage<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'stock-phaser-'));
  try {
    const phaser = dirname(createRequire(import.meta.url).resolve('phaser/package.json'));
    copyFileSync(join(phaser, 'dist/phaser.min.js'), join(folder, 'phaser.min.js'));
    writeFileSync(join(folder, 'index.html'), PAGE);
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
