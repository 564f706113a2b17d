export { Scene } from '#slim-phaser';
export type { Fit } from '../scaling.ts';
export { hasRunningEffect, Presenter } from './presenter.ts';
