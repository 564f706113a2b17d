// The parts of Phaser that the arcade uses. Each import registers a scene plugin or a factory.
import 'phaser-source/events/EventEmitter.js';
import 'phaser-source/cameras/2d/CameraManager.js';
import 'phaser-source/gameobjects/DisplayList.js';
import 'phaser-source/gameobjects/UpdateList.js';
import 'phaser-source/gameobjects/GameObjectCreator.js';
import 'phaser-source/gameobjects/blitter/BlitterFactory.js';
import 'phaser-source/scene/ScenePlugin.js';
import 'phaser-source/tweens/TweenManager.js';

export { default as Game } from 'phaser-source/core/Game.js';
