export { Scene } from '#slim-phaser/scene';
export type { Fit } from '../scaling.ts';
export { hasRunningEffect, Presenter, type Space } from './presenter.ts';
