export { Scene } from '#slim-phaser';
export type { Fit } from '../scaling.ts';
export { hasRunningEffect, Presenter, type Space } from './presenter.ts';
