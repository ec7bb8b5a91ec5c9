/** Draws a frame when one is asked for, and at no other time. */
export class Frames {
  readonly #draw: () => Promise<{ unfinished?: Promise<void> }>;
  #isWanted = false;
  #running: Promise<void> | undefined;
  #waitingFor: Promise<void> | undefined;

  /** `draw` may give a promise, and is called again when that settles. */
  constructor(draw: () => Promise<{ unfinished?: Promise<void> }>) {
    this.#draw = draw;
  }

  request(): void {
    this.#isWanted = true;
    this.#running ??= this.#run();
  }

  async settled(): Promise<void> {
    while (this.#running ?? this.#waitingFor) await (this.#running ?? this.#waitingFor);
  }

  async #run(): Promise<void> {
    try {
      while (this.#isWanted) {
        await new Promise(requestAnimationFrame);
        this.#isWanted = false;
        const { unfinished } = await this.#draw();
        const waiting = (this.#waitingFor = unfinished?.then(() => {
          if (this.#waitingFor !== waiting) return;
          this.#waitingFor = undefined;
          this.request();
        }));
      }
    } finally {
      this.#running = undefined;
    }
  }
}
