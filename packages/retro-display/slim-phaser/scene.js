// Apart from the rest, so that a game's screens can be made while that is still loading.
export { default as Scene } from 'phaser-source/scene/Scene.js';
