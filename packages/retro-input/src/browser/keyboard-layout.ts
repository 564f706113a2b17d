interface KeyboardNavigator {
  readonly keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}

/** What the player's keys have printed on them. Only Chromium tells, and not inside a frame. */
export async function keyboardLayout(): Promise<ReadonlyMap<string, string> | undefined> {
  return (navigator as KeyboardNavigator).keyboard?.getLayoutMap().catch(() => undefined);
}
