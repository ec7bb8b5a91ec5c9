import type { IconNode } from 'lucide';
import { matchKeyBindingPress, parseKeybinding } from 'tinykeys';
import type { Message } from '#schemas/message.ts';

/** One thing that the user can do. Menus, toolbars, shortcuts and the palette all show this same record. */
export interface Command {
  readonly id: string;
  readonly label: Message;
  /** Its heading in the palette and in the list of shortcuts. */
  readonly group: Message;
  readonly icon?: IconNode;
  /** Single presses as tinykeys writes them, such as `$mod+Shift+z` or `b`. The first is the one shown. */
  readonly keys?: readonly string[];
  /** Whether its keys also work in a text box. */
  readonly whileTyping?: boolean;
  readonly disabled?: boolean;
  /** Set on a command that is a switch or one of several modes. */
  readonly pressed?: boolean;
  run(): unknown;
}

const notTyped = /^(checkbox|radio|range|button|color|file)$/;

function isTyping(target: EventTarget | undefined): boolean {
  if (target instanceof HTMLInputElement) return !notTyped.test(target.type);
  return target instanceof HTMLElement && (target.isContentEditable || target.matches('textarea, select'));
}

/** The commands of whatever is on screen. Each source is asked afresh, so labels and states are never stale. */
export class CommandRegistry {
  readonly #sources = new Set<() => readonly Command[]>();

  /** Returns the function that withdraws the source. */
  offer(source: () => readonly Command[]): () => void {
    this.#sources.add(source);
    return () => this.#sources.delete(source);
  }

  /** The latest source first, since it is the innermost. */
  get all(): Command[] {
    return [...this.#sources].reverse().flatMap((source) => source());
  }

  /** Runs the command that a key press stands for. An open dialog keeps its keys to itself. */
  handleKey(event: KeyboardEvent): void {
    const path = event.composedPath();
    if (event.defaultPrevented || event.isComposing) return;
    if (path.some((node) => node instanceof Element && node.matches('dialog, sl-dialog'))) return;
    const typing = isTyping(path[0]);
    const isPressed = (keys: string) => matchKeyBindingPress(event, parseKeybinding(keys)[0]!);
    const command = this.all.find((each) => (!typing || each.whileTyping) && each.keys?.some(isPressed));
    if (!command) return;
    event.preventDefault();
    if (!command.disabled) command.run();
  }
}

/** A shortcut as keyboards label it, such as Ctrl+Shift+Z. */
export function keysLabel(keys: string): string {
  const [modifiers, key] = parseKeybinding(keys)[0]!;
  const names: Record<string, string> = {
    Control: 'Ctrl',
    Meta: '⌘',
    ArrowUp: '↑',
    ArrowDown: '↓',
    ArrowLeft: '←',
    ArrowRight: '→',
  };
  const name = String(key).replace(/^(Key|Digit)/, '');
  // Shift is implied by a symbol such as "?".
  const held = /^[^\p{L}\p{N}]$/u.test(name) ? modifiers.filter((each) => each !== 'Shift') : modifiers;
  return [...held, name.length === 1 ? name.toUpperCase() : name].map((part) => names[part] ?? part).join('+');
}
