import { consume } from '@lit/context';
import { css, html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { ElcElement } from '#components/base/elc-element.ts';
import { follow } from '#components/base/follow.ts';
import { ruleAreas } from '#engine/reference/areas.ts';
import { messages } from '#schemas/message.ts';
import { hrefOf, routerContext, type Router } from '../shell/router.ts';
import './rule-text.ts';
import { ownedBy } from './rule-text.ts';

const text = messages('rulesReference', {
  /** The screen's title. */
  title: 'Rules reference',
  /** Placeholder of its search box. */
  search: 'Search by word, field or rule id',
  /** Name of the list of its parts, for screen readers. */
  areas: 'Areas',
  /** Shown when the search finds nothing. */
  none: 'No rule matches. Try another word.',
});

type Area = (typeof ruleAreas)[number];

/** Every rule, by area. The route's `rule` picks the area and scrolls to that rule. */
@customElement('elc-rules-reference')
export class RulesReference extends ElcElement {
  static override styles = css`
    .page {
      display: flex;
      flex-wrap: wrap;
      align-items: start;
      gap: 24px;
      max-inline-size: 66rem;
      margin: auto;
      padding: 24px 20px;
    }
    aside {
      flex: 1 1 13rem;
    }
    @media (width >= 720px) {
      aside {
        position: sticky;
        inset-block-start: 24px;
      }
    }
    nav {
      gap: 2px;
    }
    nav a.button {
      justify-content: start;
      white-space: normal;
    }
    .areas {
      flex: 999 1 26rem;
      min-inline-size: 0;
    }
    h2 {
      font-size: 1.25rem;
    }
    elc-rule-text {
      scroll-margin-block-start: 80px;
      overflow-x: auto;
    }
    .wanted {
      border-color: var(--elc-accent);
    }
  `;

  @consume({ context: routerContext }) private router!: Router;
  @state() private search = '';

  constructor() {
    super();
    follow(this, () => this.router);
  }

  override updated(): void {
    const wanted = this.renderRoot.querySelector('.wanted');
    if (wanted) requestAnimationFrame(() => wanted.scrollIntoView());
    else this.scrollTop = 0;
  }

  #matching(area: Area): Area {
    const words = this.search.toLowerCase().split(/\s+/);
    const rules = area.rules.filter(({ id, title, text: body }) => {
      const names = ownedBy(id).flatMap(({ name, label }) => [name, this.t(label)]);
      const haystack = [id, this.t(title), this.t(body), ...names].join(' ').toLowerCase();
      return words.every((word) => haystack.includes(word));
    });
    return { ...area, rules };
  }

  override render() {
    const { rule, area: position } = this.router.route.params;
    const isSearching = this.search.trim() !== '';
    const current =
      ruleAreas.find(({ rules }) => rules.some(({ id }) => id === rule)) ??
      ruleAreas[Number(position)] ??
      ruleAreas[0]!;
    const shown = isSearching
      ? ruleAreas.map((area) => this.#matching(area)).filter(({ rules }) => rules.length > 0)
      : [current];
    const link = (area: Area, index: number) =>
      html`<a
        class="button quiet"
        href=${hrefOf(['rules'], { area: String(index) })}
        aria-current=${area === current && !isSearching ? 'page' : nothing}
        @click=${() => (this.search = '')}
        >${this.t(area.label)}</a
      >`;
    const section = ({ label, help, rules }: Area) =>
      html`<div>
          <h2>${this.t(label)}</h2>
          <p class="muted">${this.t(help)}</p>
        </div>
        ${rules.map(({ id }) => html`<elc-rule-text class="card ${id === rule && !isSearching ? 'wanted' : ''}" rule=${id}></elc-rule-text>`)}`;
    return html`<div class="page">
      <aside class="stack">
        <h1>${this.t(text.title)}</h1>
        <input
          type="search"
          aria-label=${this.t(text.search)}
          placeholder=${this.t(text.search)}
          .value=${this.search}
          @input=${(event: Event) => (this.search = (event.target as HTMLInputElement).value)}
        />
        <nav class="stack" aria-label=${this.t(text.areas)}>${ruleAreas.map(link)}</nav>
      </aside>
      <div class="areas stack">
        ${shown.length > 0 ? shown.map(section) : html`<p class="empty">${this.t(text.none)}</p>`}
      </div>
    </div>`;
  }
}
