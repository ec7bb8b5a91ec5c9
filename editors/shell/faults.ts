import { html } from 'lit';
import { ask } from '#components/base/dialog.ts';
import type { ElcElement } from '#components/base/elc-element.ts';
import type { Notice } from '#components/base/services.ts';
import '#components/problems/problem-list.ts';
import { ProblemError } from '#pipeline/problem-error.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import type { Problem } from '#schemas/problem.ts';

const text = messages('faults', {
  /** Something failed that the program did not foresee. {cause} is a technical message in English. */
  unexpected: 'That did not work: {cause}',
  /** Button of a notice that stands for several problems. */
  showAll: 'Show all {count}',
  /** Title of a dialog that lists why something failed. */
  problems: 'What went wrong',
});

export function showProblems(host: ElcElement, heading: Message, problems: readonly Problem[]): Promise<boolean> {
  return ask(host, {
    heading,
    width: '46rem',
    body: () => html`<elc-problem-list .problems=${problems}></elc-problem-list>`,
  });
}

/** Puts into words a failure that no screen dealt with, so that none is silent. */
export function noticeOfFault(event: PromiseRejectionEvent, host: ElcElement): Notice {
  const fault: unknown = event.reason;
  if (!(fault instanceof ProblemError) || !fault.problems[0]) {
    return {
      kind: 'error',
      message: say(text.unexpected, { cause: fault instanceof Error ? fault.message : String(fault) }),
    };
  }
  event.preventDefault();
  const { problems } = fault;
  const all = {
    label: say(text.showAll, { count: problems.length }),
    run: () => showProblems(host, text.problems, problems),
  };
  return {
    kind: 'error',
    message: fault.problems[0].message,
    rule: fault.problems[0].rule,
    action: problems.length > 1 ? all : undefined,
  };
}
