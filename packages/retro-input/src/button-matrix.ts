/** Buttons that change at any moment, read as they stood at the last `tick`. */
export class ButtonMatrix<Button> {
  private readonly down = new Set<Button>();
  private comingPresses = new Set<Button>();
  private comingReleases = new Set<Button>();
  private holds = new Set<Button>();
  private presses = new Set<Button>();
  private releases = new Set<Button>();

  /** Tells whether that was a change. */
  set(button: Button, down: boolean): boolean {
    if (down === this.down.has(button)) return false;
    if (down) this.down.add(button);
    else this.down.delete(button);
    (down ? this.comingPresses : this.comingReleases).add(button);
    return true;
  }

  releaseAll(): void {
    for (const button of [...this.down]) this.set(button, false);
  }

  /** Drops the presses that no tick has seen, as when a menu has used them. */
  discardPresses(): void {
    this.comingPresses.clear();
  }

  /** A tap that began and ended since the last tick is held for this one. */
  tick(): void {
    if (this.atRest) return;
    [this.presses, this.releases] = [this.comingPresses, this.comingReleases];
    [this.comingPresses, this.comingReleases] = [new Set(), new Set()];
    this.holds = new Set([...this.down, ...this.presses]);
  }

  held(button: Button): boolean {
    return this.holds.has(button);
  }

  pressed(button: Button): boolean {
    return this.presses.has(button);
  }

  released(button: Button): boolean {
    return this.releases.has(button);
  }

  /** Nothing is down, and a tick would change nothing. */
  get atRest(): boolean {
    return (
      this.down.size + this.comingPresses.size + this.comingReleases.size + this.holds.size + this.releases.size === 0
    );
  }
}
