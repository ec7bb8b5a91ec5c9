import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { ImagePlus, Trash2 } from 'lucide';
import { iconButton } from '#components/base/buttons.ts';
import { ElcElement } from '#components/base/elc-element.ts';
import { pickFiles } from '#components/base/files.ts';
import { icon } from '#components/base/icon.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import { mostScreenshots } from '#workshop-client/forms.ts';
import { sizeText } from '../../mod-manager/wording.ts';
import '../picture.ts';

const text = messages('workshop.screenshots', {
  /** Label. */
  heading: 'Screenshots',
  /** Button. */
  add: 'Add screenshots',
  /** Under that button. */
  hint: 'Up to {most}. The first stands for it in lists. You can also drop them here.',
  /** Describes a picture. */
  picture: 'Screenshot {number}',
  /** Button on a picture. */
  remove: 'Remove screenshot {number}',
  /** {name} is a file name, and {size} and {most} are sizes such as "2 MB". */
  tooLarge: '{name} has {size}, but a screenshot may have at most {most}.',
  /** {name} is a file name. */
  notAPicture: '{name} is not a PNG, JPEG, WebP or AVIF picture.',
  /** {name} is a file name. */
  tooMany: '{name} was left out, since there is room for only {most}.',
});

const types = ['image/png', 'image/jpeg', 'image/webp', 'image/avif'];

/** The screenshots of a listing: those that it has, by their hashes, and then new files. */
@customElement('elc-screenshot-picker')
export class ScreenshotPicker extends ElcElement {
  static override styles = css`
    .stack {
      gap: 4px;
    }
    li {
      gap: 0;
    }
    elc-workshop-picture {
      --fit: cover;
      inline-size: 96px;
      border-radius: var(--elc-radius);
    }
    .add {
      align-self: start;
    }
    p {
      font-size: 0.75rem;
    }
    h4 {
      font-weight: 550;
    }
  `;

  @property({ attribute: false }) pictures: readonly (string | Blob)[] = [];
  @property({ attribute: false }) mostBytes = Infinity;
  @state() private refusals: readonly Message[] = [];

  /** As the API takes them. */
  get value() {
    return {
      keptScreenshots: this.pictures.filter((each) => typeof each === 'string'),
      screenshots: this.pictures.filter((each) => typeof each !== 'string'),
    };
  }

  #refusalOf({ name, size, type }: File): Message | undefined {
    if (!types.includes(type)) return say(text.notAPicture, { name });
    if (size > this.mostBytes)
      return say(text.tooLarge, { name, size: sizeText(size), most: sizeText(this.mostBytes) });
    return this.pictures.length < mostScreenshots ? undefined : say(text.tooMany, { name, most: mostScreenshots });
  }

  #add(files: Iterable<File>): void {
    this.refusals = [...files].flatMap((file) => {
      const refusal = this.#refusalOf(file);
      if (!refusal) this.pictures = [...this.pictures, file];
      return refusal ?? [];
    });
  }

  #onDrop(event: DragEvent): void {
    event.preventDefault();
    event.stopPropagation();
    this.#add(event.dataTransfer?.files ?? []);
  }

  #renderPicture(picture: string | Blob, number: number) {
    const remove = () => (this.pictures = this.pictures.filter((each) => each !== picture));
    return html`<li class="row">
      <elc-workshop-picture .source=${picture} label=${this.t(text.picture, { number })}></elc-workshop-picture>
      ${iconButton(Trash2, this.t(text.remove, { number }), remove)}
    </li>`;
  }

  override render() {
    const choose = async () => this.#add(await pickFiles({ accept: types.join(), multiple: true }));
    const list = html`<ul class="plain row wrap">
      ${repeat(
        this.pictures,
        (picture) => picture,
        (picture, index) => this.#renderPicture(picture, index + 1),
      )}
    </ul>`;
    return html`<div class="stack" @drop=${this.#onDrop}>
      <h4>${this.t(text.heading)}</h4>
      ${this.pictures.length > 0 ? list : nothing}
      <button class="add" type="button" @click=${choose}>${icon(ImagePlus)}${this.t(text.add)}</button>
      <div role="status">${this.refusals.map((message) => html`<p class="error">${this.t(message)}</p>`)}</div>
      <p class="muted">${this.t(text.hint, { most: mostScreenshots })}</p>
    </div>`;
  }
}
