import { consume, provide } from '@lit/context';
import { css, html, nothing } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { Keyboard, Languages, Search, SunMoon } from 'lucide';
import { ask } from '#components/base/dialog.ts';
import { ElcElement } from '#components/base/elc-element.ts';
import { follow } from '#components/base/follow.ts';
import { icon } from '#components/base/icon.ts';
import { lazyElement, type LoadElement } from '#components/base/lazy-element.ts';
import { commandsContext, notifyContext, showRuleContext, type Notice } from '#components/base/services.ts';
import { commandButton, commandMenu } from '#components/commands/command-controls.ts';
import '#components/commands/command-palette.ts';
import { keysLabel, type Command, type CommandRegistry } from '#components/commands/command-registry.ts';
import { offerCommands } from '#components/commands/offer-commands.ts';
import '#components/commands/shortcut-list.ts';
import '#components/notices/notice-stack.ts';
import type { NoticeStack } from '#components/notices/notice-stack.ts';
import { own } from '#schemas/json.ts';
import { messages, type Message } from '#schemas/message.ts';
import '../assets/art-progress.ts';
import { screens } from '../screens.ts';
import { noticeOfFault } from './faults.ts';
import { hrefOf, routerContext, type Router } from './router.ts';
import { themeCommands, themeText } from './themes.ts';

const text = messages('shell', {
  /** Button and command that open the command palette. */
  palette: 'Find a command',
  /** Button, command and dialog title. */
  shortcuts: 'Keyboard shortcuts',
  /** Button, command and dialog title. */
  language: 'Language',
  /** Heading of the commands that work everywhere. */
  general: 'General',
  /** Heading of the commands that lead to a screen. */
  goTo: 'Go to',
  /** Name of the top bar's links, for screen readers. */
  navigation: 'Main',
  /** Shown when the address leads to no screen. */
  nowhere: 'There is nothing at this address. Choose a place from the bar above.',
});

/** What differs between the standalone editor and the game client. */
export interface HostPage {
  readonly title: Message;
  /** The screens in the top bar. The first is the one that opens. */
  readonly navigation: readonly string[];
}

const logo = new URL('./logo.svg', import.meta.url).href;
const loadRuleDrawer: LoadElement = async () => (await import('../rules-reference/rule-drawer.ts')).RuleDrawer;

/** The top bar, the screen that the address names, and what floats above every screen. */
@customElement('elc-shell')
export class Shell extends ElcElement {
  static override styles = css`
    :host {
      display: grid;
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
      block-size: var(--elc-height, 100dvh);
    }
    main {
      display: grid;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    }
    main > * {
      overflow: auto;
    }
    .brand {
      margin-inline-end: 12px;
      color: inherit;
      font-weight: 700;
      text-decoration: none;
      white-space: nowrap;
    }
    nav {
      gap: 2px;
      overflow-x: auto;
    }
    .find {
      color: var(--elc-muted);
      font-weight: 400;
    }
    @media (width < 900px) {
      .wordy,
      .keys {
        position: absolute;
        inline-size: 1px;
        overflow: hidden;
        clip-path: inset(50%);
      }
      .keys {
        display: none;
      }
      .brand {
        margin: 0;
      }
    }
    @media (width < 560px) {
      .toolbar {
        gap: 2px;
      }
      nav .button {
        position: relative;
        padding-inline: 7px;
      }
      nav a span {
        position: absolute;
        inline-size: 1px;
        overflow: hidden;
        clip-path: inset(50%);
      }
    }
  `;

  @property({ attribute: false }) page!: HostPage;
  @consume({ context: routerContext }) private router!: Router;
  @consume({ context: commandsContext }) private commands!: CommandRegistry;
  @provide({ context: notifyContext }) notify = (notice: Notice) => this.notices.show(notice);
  @provide({ context: showRuleContext }) showRule = (rule: string) => void (this.shownRule = { rule });
  @query('elc-notice-stack') private notices!: NoticeStack;
  @state() private paletteCommands?: readonly Command[];
  @state() private shownRule?: { rule: string };
  #listening?: AbortController;

  constructor() {
    super();
    follow(this, () => this.router);
    offerCommands(this, () => [...this.#places, this.#palette, this.#shortcuts, this.#language, ...this.#themes]);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = (this.#listening = new AbortController());
    addEventListener('keydown', (event) => this.commands.handleKey(event), { signal });
    addEventListener('unhandledrejection', (event) => this.notify(noticeOfFault(event, this)), { signal });
    // A file that misses every drop target would otherwise replace the page.
    for (const name of ['dragover', 'drop'] as const) {
      addEventListener(name, (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(), {
        signal,
      });
    }
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#listening?.abort();
  }

  readonly #palette: Command = {
    id: 'shell.palette',
    label: text.palette,
    group: text.general,
    icon: Search,
    keys: ['$mod+k'],
    whileTyping: true,
    run: () => (this.paletteCommands = this.commands.all.filter((command) => command !== this.#palette)),
  };

  readonly #shortcuts: Command = {
    id: 'shell.shortcuts',
    label: text.shortcuts,
    group: text.general,
    icon: Keyboard,
    keys: ['Shift+?', '?'],
    run: () => {
      const list = html`<elc-shortcut-list tabindex="0" .commands=${this.commands.all}></elc-shortcut-list>`;
      return ask(this, { heading: text.shortcuts, body: () => list, width: '60rem' });
    },
  };

  readonly #language: Command = {
    id: 'shell.language',
    label: text.language,
    group: text.general,
    icon: Languages,
    run: async () => {
      await import('../language/language-picker.ts');
      await ask(this, { heading: text.language, body: () => html`<elc-language-picker></elc-language-picker>` });
    },
  };

  get #themes(): Command[] {
    return themeCommands(() => this.requestUpdate());
  }

  get #links() {
    return this.page.navigation.flatMap((name) => {
      const link = screens[name]?.link;
      return link ? [{ name, ...link }] : [];
    });
  }

  get #places(): Command[] {
    return this.#links.map(({ name, ...link }) => ({
      id: `go.${name}`,
      ...link,
      group: text.goTo,
      run: () => this.router.go([name]),
    }));
  }

  override updated(): void {
    document.title = this.t(this.page.title);
  }

  override render() {
    const name = this.router.route.path[0] ?? this.page.navigation[0]!;
    const screen = own(screens, name);
    const links = this.#links.map(
      (link) =>
        html`<a
          class="button quiet"
          href=${hrefOf([link.name])}
          aria-current=${link.name === (screen?.under ?? name) ? 'page' : nothing}
        >
          ${icon(link.icon)}<span>${this.t(link.label)}</span>
        </a>`,
    );
    const palette = html`<elc-command-palette
      .commands=${this.paletteCommands ?? []}
      @elc-dismiss=${() => (this.paletteCommands = undefined)}
    ></elc-command-palette>`;
    return html`<header class="toolbar">
        <a class="brand row" href=${hrefOf([])}>
          <img src=${logo} alt="" width="24" height="24" /><span class="wordy">${this.t(this.page.title)}</span>
        </a>
        <nav class="row grow" aria-label=${this.t(text.navigation)}>${links}</nav>
        <elc-art-progress></elc-art-progress>
        <button class="find" @click=${() => this.#palette.run()}>
          ${icon(Search)}<span class="wordy">${this.t(text.palette)}</span
          ><kbd class="keys">${keysLabel('$mod+k')}</kbd>
        </button>
        <span class="keys">${commandButton(this, this.#shortcuts)}</span>
        ${commandButton(this, this.#language)} ${commandMenu(this, SunMoon, this.t(themeText.title), this.#themes)}
      </header>
      <main>${screen ? lazyElement(screen.load) : html`<p class="empty">${this.t(text.nowhere)}</p>`}</main>
      ${this.paletteCommands ? palette : nothing}
      ${this.shownRule ? lazyElement(loadRuleDrawer, { shown: this.shownRule }) : nothing}
      <elc-notice-stack></elc-notice-stack>`;
  }
}
