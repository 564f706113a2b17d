import type Phaser from 'phaser';

// The stock types describe all of Phaser. A scene really has `add.blitter`, `cameras`, `tweens` and `scale`.
export const Scene: typeof Phaser.Scene;
