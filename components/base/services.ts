import { createContext } from '@lit/context';
import type { Message, MessageArguments } from '#schemas/message.ts';
import type { CommandRegistry } from '../commands/command-registry.ts';

export const formatContext = createContext<(message: Message, args?: MessageArguments) => string>('elc-format');

export const commandsContext = createContext<CommandRegistry>('elc-commands');

/** A passing word to the user. An error stays until it is closed. */
export interface Notice {
  readonly kind: 'info' | 'success' | 'warning' | 'error';
  readonly message: Message;
  /** The rule behind a refusal. */
  readonly rule?: string;
  readonly action?: { readonly label: Message; run(): unknown };
}

export const notifyContext = createContext<(notice: Notice) => void>('elc-notify');

/** Opens the rules reference at a rule. */
export const showRuleContext = createContext<(rule: string) => void>('elc-show-rule');
