/** In milliseconds: the orders of one moment share one write. */
const delay = 600;

/** Writes a game soon after each change, one write at a time. */
export class GameAutosave {
  /** Why the last write failed. The next change tries again. */
  fault: string | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #writing = Promise.resolve();
  #unsettled = 0;

  /** Without `write` nothing is kept. */
  constructor(
    private readonly write: (() => Promise<void>) | undefined,
    private readonly onChange: () => void,
  ) {}

  get state(): 'off' | 'saving' | 'saved' | 'failed' {
    if (!this.write) return 'off';
    if (this.fault !== undefined) return 'failed';
    return this.#timer !== undefined || this.#unsettled > 0 ? 'saving' : 'saved';
  }

  request(): void {
    if (this.write) this.#timer ??= setTimeout(() => void this.flush(), delay);
  }

  /** Settles when all that was asked for has been tried. */
  flush(): Promise<void> {
    if (this.#timer === undefined) return this.#writing;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#unsettled++;
    return (this.#writing = this.#writing
      .then(this.write)
      .then(
        () => undefined,
        (thrown: unknown) => (thrown instanceof Error ? thrown.message || thrown.name : String(thrown)),
      )
      .then((fault) => {
        this.fault = fault;
        this.#unsettled--;
        this.onChange();
      }));
  }
}
