import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Brush, Check, Eye, PaintBucket, Pipette } from 'lucide';
import { paintColour, paintStroke, type Ink } from '#authoring/assets/mask-paint.ts';
import { commandButton } from '#components/commands/command-controls.ts';
import type { Command } from '#components/commands/command-registry.ts';
import { offerCommands } from '#components/commands/offer-commands.ts';
import type { Pixels } from '#pipeline/assets/image/pixels.ts';
import { tinted } from '#pipeline/assets/image/tint.ts';
import { messages, say } from '#schemas/message.ts';
import type { SeatColours } from '#schemas/seat-colours.ts';
import type { Dab } from './mask-canvas.ts';
import './mask-canvas.ts';
import { MaskDraft } from './mask-draft.ts';
import { PackView } from './pack-view.ts';

const text = messages('maskPainter', {
  /** Heading of these commands in the palette. */
  group: 'Tint mask',
  /** Tool that marks every pixel of the colour that is clicked. */
  pick: 'Pick a colour',
  /** Tool that marks a connected area of the colour that is clicked. */
  fill: 'Fill an area',
  /** Tool. */
  brush: 'Brush',
  /** What the tools mark: the seat's main colour. */
  background: 'Background',
  /** What the tools mark: the seat's trim colour. */
  foreground: 'Foreground',
  /** What the tools mark: the picture's own colours. */
  none: 'Erase',
  /** Switch that hides the mask. */
  original: 'Show the picture alone',
  /** Button that leaves the painter. */
  done: 'Done',
  /** Label of the slider for how unlike the picked colour a pixel may be. */
  tolerance: 'Tolerance',
  /** Label of the slider for the brush's size. */
  size: 'Size',
  /** Explains the painter. */
  about:
    'Mark what takes a seat’s colours. The background is its main colour and is striped green here; the foreground is its trim and is striped red.',
  /** Name of an undo step. */
  step: 'Paint the mask of {key}',
  /** Shown in place of a picture that cannot be decoded. */
  unusable: 'This picture cannot be used, so it cannot be given a mask. Choose another picture for the key.',
});

type Tool = 'pick' | 'fill' | 'brush';

/** The mask's own channels, softened, so that what is painted looks like the file that it becomes. */
const markColours: SeatColours = { foreground: '#ff2d55', background: '#19d150' };

/** The picture with its marks, striped one way for each ink, so that they show on any colour and to any eye. */
function hatched(picture: Pixels, mask: Pixels): Pixels {
  const shown = tinted(picture, mask, markColours);
  const { width, height, data } = shown;
  const pitch = Math.max(3, Math.round(Math.max(width, height) / 40));
  for (let at = 0; at < data.length; at += 4) {
    const [x, y] = [(at / 4) % width, Math.floor(at / 4 / width)];
    const weight =
      ((x + y) % pitch === 0 ? mask.data[at]! : 0) + ((x + height - y) % pitch === 0 ? mask.data[at + 1]! : 0);
    for (let channel = at; weight > 0 && channel < at + 3; channel++)
      data[channel]! += ((255 - data[channel]!) * weight) / 400;
  }
  return shown;
}

/** Makes a tint mask for a plain picture, by picking its colours or by painting (MOD-420). */
@customElement('elc-mask-painter')
export class MaskPainter extends PackView {
  static override styles = css`
    :host {
      display: flex;
      flex-direction: column;
    }
    :host > p {
      padding: 8px 10px 0;
    }
    elc-mask-canvas {
      flex: 1;
    }
    .toolbar {
      column-gap: 14px;
    }
    .toolbar .row {
      gap: 4px;
    }
    input[type='range'] {
      inline-size: 6rem;
      min-block-size: 24px !important;
    }
    .swatch {
      inline-size: 10px;
      block-size: 10px;
      border: 1px solid var(--elc-control-line);
      border-radius: 50%;
    }
  `;

  @property() key = '';
  @state() private tool: Tool = 'pick';
  @state() private ink: Ink = 'background';
  @state() private tolerance = 30;
  /** The brush's width, in hundredths of the picture's longest side. */
  @state() private size = 8;
  @state() private showsOriginal = false;
  readonly #draft = new MaskDraft(this, () => this.key);

  constructor() {
    super();
    offerCommands(this, () => Object.values(this.#commands).flat());
  }

  get #commands() {
    const command = (id: keyof typeof text, key: string, rest: Pick<Command, 'icon' | 'pressed' | 'run'>): Command => ({
      id: `mask.${id}`,
      group: text.group,
      label: text[id],
      keys: [key],
      ...rest,
    });
    const tool = (id: Tool, key: string, icon: Command['icon']) =>
      command(id, key, { icon, pressed: this.tool === id, run: () => (this.tool = id) });
    const ink = (id: Ink, key: string) => command(id, key, { pressed: this.ink === id, run: () => (this.ink = id) });
    return {
      tools: [tool('pick', 'c', Pipette), tool('fill', 'f', PaintBucket), tool('brush', 'b', Brush)],
      inks: [ink('background', '1'), ink('foreground', '2'), ink('none', 'e')],
      original: command('original', 'o', {
        icon: Eye,
        pressed: this.showsOriginal,
        run: () => (this.showsOriginal = !this.showsOriginal),
      }),
      done: command('done', 'Escape', { icon: Check, run: () => this.router.setParams({ paint: undefined }) }),
    };
  }

  get #radius(): number {
    const { width = 0, height = 0 } = this.#draft.pixels?.picture ?? {};
    return Math.max(0.5, (Math.max(width, height) * (this.tool === 'brush' ? this.size : 1)) / 200);
  }

  #onDab({ detail: { from, to, isFirst } }: CustomEvent<Dab>): void {
    const { picture, mask } = this.#draft.pixels!;
    const { tool, ink, tolerance } = this;
    if (tool === 'brush') paintStroke(mask, from, to, this.#radius, ink);
    else if (isFirst) paintColour(mask, picture, { at: to, tolerance, connected: tool === 'fill' }, ink);
    this.showsOriginal = false;
    this.requestUpdate();
  }

  #renderInk(command: Command, colour = 'transparent') {
    return html`<button type="button" class="quiet" aria-pressed=${command.pressed!} @click=${command.run}>
      <span class="swatch" style="background: ${colour}"></span>${this.t(command.label)}
    </button>`;
  }

  #renderCanvas() {
    const { pixels } = this.#draft;
    if (!pixels) return pixels === null ? html`<p class="empty">${this.t(text.unusable)}</p>` : nothing;
    const shown = this.showsOriginal ? pixels.picture : hatched(pixels.picture, pixels.mask);
    const onEnd = () => this.#draft.commit(say(text.step, { key: this.key }));
    return html`<elc-mask-canvas
      .pixels=${shown}
      .radius=${this.#radius}
      @elc-dab=${this.#onDab}
      @elc-stroke-end=${onEnd}
    ></elc-mask-canvas>`;
  }

  override render() {
    const { tools, inks, original, done } = this.#commands;
    const setting = this.tool === 'brush' ? 'size' : 'tolerance';
    const onSetting = (event: Event) => (this[setting] = (event.target as HTMLInputElement).valueAsNumber);
    return html`<div class="toolbar wrap">
        <span class="row">${tools.map((command) => commandButton(this, command))}</span>
        <span class="row"
          >${inks.map((command, index) => this.#renderInk(command, [markColours.background, markColours.foreground][index]))}</span
        >
        <label class="row"
          >${this.t(text[setting])}<input
            type="range"
            min="1"
            max="100"
            .value=${String(this[setting])}
            @input=${onSetting}
        /></label>
        <span class="row grow" style="justify-content: end"
          >${commandButton(this, original)}${commandButton(this, done, 'primary')}</span
        >
      </div>
      <p class="muted">${this.t(text.about)}</p>
      ${this.#renderCanvas()}`;
  }
}
