import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { defineConfig, type Plugin } from 'vite';

const phaserRoot = dirname(createRequire(import.meta.url).resolve('phaser/package.json'));

/** Phaser's sources ask `typeof FLAG`, and leave it to the bundler to answer. */
const featureFlags: Plugin = {
  name: 'phaser-feature-flags',
  transform: (code) =>
    code.replace(/typeof (CANVAS_RENDERER|WEBGL_RENDERER|WEBGL_DEBUG|FEATURE_SOUND|PLUGIN_[A-Z0-9]+)/g, (_, flag) =>
      String(flag === 'CANVAS_RENDERER'),
    ),
};

/** Parts that Phaser loads or constructs on its own, but that nothing in the arcade can reach. */
const UNREACHED = new RegExp(
  `/phaser/src/(${[
    'animations/AnimationManager',
    'display/ColorRamp',
    'gameobjects/tilesprite/TileSprite',
    'input/InputManager',
    'math/(Hash.*|Matrix3|Matrix4|Quaternion|Euler|Vector3|Vector4|RandomXYZW?|RotateVec3)',
    'renderer/webgl/.*',
    'textures/(CanvasTexture|DynamicTexture|parsers/(?!index|Image|Canvas).*)',
  ].join('|')})\\.js$`,
);

const leaveOutUnreached: Plugin = {
  name: 'phaser-leave-out-unreached',
  enforce: 'pre',
  // The texture manager sets the origin of a tile sprite that it never draws.
  load: (id) => (UNREACHED.test(id) ? 'module.exports = class { setOrigin() {} };' : undefined),
};

export default defineConfig({
  plugins: [leaveOutUnreached, featureFlags],
  // Phaser's `exports` hide its sources.
  resolve: { alias: { 'phaser-source': join(phaserRoot, 'src') } },
  define: { global: 'globalThis' },
  build: {
    lib: { entry: 'slim-phaser.js', formats: ['es'], fileName: 'phaser' },
    license: { fileName: 'licences.json' },
    rolldownOptions: { output: { minify: true, comments: false } },
  },
});
