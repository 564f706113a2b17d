export { Scene } from '#slim-phaser';
export type { Fit } from '../scaling.ts';
export { Presenter } from './presenter.ts';
