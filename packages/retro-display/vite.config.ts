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
const UNREACHED = [
  'animations/AnimationManager',
  'core/DebugHeader',
  'device/(Audio|CanvasFeatures|Video)',
  'dom/CreateDOMContainer',
  'display/(ColorMatrix|ColorRamp)',
  'filters/.*',
  'gameobjects/components/(CleanAlpha|ComputedSize|Crop|ElapseTimer|Flip|GetBounds|Origin|PathFollower)',
  'gameobjects/components/(StencilModifier|TextureCrop|Tint|ToJSON)',
  'gameobjects/(image/Image|tilesprite/TileSprite)',
  'geom/line/Line',
  'input/InputManager',
  'renderer/(snapshot|webgl)/.*',
  'textures/(CanvasTexture|DynamicTexture|parsers/(?!index|Image|Canvas).*)',
  'tweens/builders/(NumberTween|Stagger|TweenChain)Builder',
  'tweens/tween/(TweenChain|TweenFrameData)',
  'utils/array/(?!(index|Add|AddAt|Flatten|Remove|SpliceOne|StableSort)\\.).*',
];

const STAND_INS: readonly (readonly [modules: string, source: string])[] = [
  // The real one opens a WebGL context, only to see whether it can.
  ['device/Features', 'module.exports = { canvas: true };'],
  // The configuration imports all of the mathematics, for a generator that nothing draws from.
  ['math/index', 'module.exports = { RandomDataGenerator: function () {} };'],
  // The presenter sets the camera's place and zoom, so of its effects only fade, flash and shake are of use.
  [
    'cameras/2d/effects/(Pan|RotateTo|Zoom)',
    'module.exports = function () { this.update = this.reset = this.destroy = function () {}; };',
  ],
  // A camera destroys its filter lists when its scene ends.
  ['gameobjects/components/FilterList', 'module.exports = function () { this.destroy = function () {}; };'],
  // The texture manager sets the origin of an image and a tile sprite that it never draws.
  [UNREACHED.join('|'), 'module.exports = function () {}; module.exports.prototype.setOrigin = function () {};'],
];

const standIns: Plugin = {
  name: 'phaser-stand-ins',
  enforce: 'pre',
  load: (id) => STAND_INS.find(([modules]) => new RegExp(`/phaser/src/(${modules})\\.js$`).test(id))?.[1],
};

export default defineConfig({
  plugins: [standIns, featureFlags],
  // Phaser's `exports` hide its sources.
  resolve: { alias: { 'phaser-source': join(phaserRoot, 'src') } },
  define: { global: 'globalThis' },
  build: {
    lib: { entry: { 'phaser-game': 'slim-phaser/game.js', 'phaser-scene': 'slim-phaser/scene.js' }, formats: ['es'] },
    license: { fileName: 'licences.json' },
    rolldownOptions: { output: { minify: true, comments: false } },
  },
});
