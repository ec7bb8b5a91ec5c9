/** Calls `act` once, when the user has given the page no input for `delay` milliseconds. */
export function whenIdle(delay: number, act: () => void): void {
  const waiting = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const restart = () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      waiting.abort();
      act();
    }, delay);
  };
  for (const type of ['keydown', 'pointerdown', 'pointermove', 'wheel'])
    addEventListener(type, restart, { capture: true, passive: true, signal: waiting.signal });
  restart();
}
