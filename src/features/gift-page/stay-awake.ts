/** Keeps the screen on for as long as `isWatched` holds. Returns the way to have it asked again. */
export function keepAwakeWhile(isWatched: () => boolean): () => void {
  let lock: WakeLockSentinel | undefined
  let lastCheck = Promise.resolve()

  async function settle(): Promise<void> {
    if (!isWatched()) await lock?.release()
    else if (!lock || lock.released) lock = await navigator.wakeLock?.request('screen')
  }

  function check(): void {
    // A hidden tab, or a phone that is saving power, refuses. The song plays all the same.
    lastCheck = lastCheck.then(settle).catch(() => undefined)
  }

  // The browser lets go whenever the tab is hidden.
  document.addEventListener('visibilitychange', check)
  return check
}
