import type Phaser from 'phaser';

export const Game: typeof Phaser.Game;
