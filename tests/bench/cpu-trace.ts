/** Marks the next press of a key or a button, and the end of the frame that follows its last event. */
function markInput(name: string, lastEvent: string) {
  const first = lastEvent === 'pointerup' ? 'pointerdown' : lastEvent;
  const once = (type, act) => {
    const stop = new AbortController();
    const listen = (event) => ['Control', 'Shift'].includes(event.key) || (stop.abort(), act());
    addEventListener(type, listen, { capture: true, signal: stop.signal });
  };
  once(first, () => performance.mark(`start ${name}`));
  window.marked = new Promise((resolve) =>
    once(lastEvent, () => requestAnimationFrame(() => resolve(window.markEnd(name)))),
  );
}

/**
 * Times stretches of a page's work by the browser's own trace, which another program's load does not stretch. Each is
 * the CPU time of all the page's threads, workers and the compiler included, but for those of the software rasterizer.
 */
export async function startCpuTrace(page) {
  const browser = page.context().browser();
  await page.evaluate(() => {
    window.markEnd = (name) =>
      scheduler.postTask(() => void performance.mark(`end ${name}`), { priority: 'user-blocking' });
  });
  await browser.startTracing(page, { categories: ['toplevel', 'blink.user_timing'] });
  return {
    /** From an input to the frame that shows its result being submitted. */
    async input(name: string, lastEvent: 'keydown' | 'pointerup', send: () => Promise<unknown>) {
      await page.evaluate(`(${markInput})('${name}', '${lastEvent}')`);
      await send();
      await page.evaluate('marked');
    },

    /** The times of each name between a `start NAME` and an `end NAME` mark: on all threads, and on the main one. */
    async stop(): Promise<Map<string, { all: number; main: number }[]>> {
      const events = JSON.parse(await browser.stopTracing()).traceEvents.sort((a, b) => a.ts - b.ts);
      const marks = events.filter(({ cat, name }) => cat === 'blink.user_timing' && /^(start|end) /.test(name));
      const { pid, tid } = marks[0];
      const compositor = events.find((event) => event.pid === pid && event.args?.name === 'Compositor')?.tid;
      const tasks = events.filter(
        (event) =>
          event.pid === pid &&
          event.tid !== tid &&
          event.tid !== compositor &&
          /RunTask$/.test(event.name) &&
          !event.args?.src_file?.startsWith('cc/'),
      );
      const times = new Map();
      marks.forEach((start, index) => {
        if (!start.name.startsWith('start ')) return;
        const name = start.name.slice('start '.length);
        const end = marks.slice(index).find((mark) => mark.name === `end ${name}`);
        const shareOf = ({ ts, dur = 0, tdur = 0 }) =>
          (tdur * Math.max(0, Math.min(ts + dur, end.ts) - Math.max(ts, start.ts))) / (dur || 1);
        const main = (end.tts - start.tts) / 1000;
        const all = main + tasks.reduce((sum, task) => sum + shareOf(task), 0) / 1000;
        times.set(name, [...(times.get(name) ?? []), { all, main }]);
      });
      return times;
    },
  };
}
