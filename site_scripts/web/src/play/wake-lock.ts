/** Keep the screen on until `signal` aborts. Browsers drop the lock whenever the page is hidden. */
export function keepAwake(signal: AbortSignal): void {
  let lock: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);
  const hold = () => {
    lock = lock
      .then((held) => (held && !held.released ? held : navigator.wakeLock.request("screen")))
      .catch(() => undefined);
  };
  hold();
  document.addEventListener("visibilitychange", hold, { signal });
  // Safari grants it only after a touch.
  document.addEventListener("click", hold, { signal });
  signal.addEventListener("abort", async () => (await lock)?.release());
}
