import { Command, CommanderError } from 'commander';
import { ProblemError } from '#pipeline/problem-error.ts';
import { own } from '#schemas/json.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import { error, type Problem } from '#schemas/problem.ts';
import { format, noteProblems, reportProblems } from './output.ts';

const text = messages('cli.program', {
  /** Help for --version. */
  version: 'print the version',
  /** Help for --help. */
  help: 'show help',
  /** A heading in the help. */
  usage: 'Usage:',
  /** A heading in the help. */
  arguments: 'Arguments:',
  /** A heading in the help. */
  options: 'Options:',
  /** A heading in the help. */
  commands: 'Commands:',
  /** Follows the message about a wrong call. */
  seeHelp: 'Add --help to see how to call it.',
  /** The operating system refused something. {reason} is its own message. */
  system:
    '{code, select, ENOENT {There is no such file or folder.} EACCES {Permission was denied.} EISDIR {This is a folder, but a file is needed.} ENOTDIR {This is a file, but a folder is needed.} ENOSPC {The disk is full.} other {{reason}}}',
});

/** A file in `commands/`. It is given its own, already named command to describe. */
interface CommandModule {
  readonly define: (command: Command) => void;
}

/** In the order of the help. A run loads only the command that it names; the help loads them all. */
export type Commands = Readonly<Record<string, () => Promise<CommandModule>>>;

const headings = [text.usage, text.arguments, text.options, text.commands];

function problemsOf(thrown: unknown): readonly Problem[] {
  if (thrown instanceof ProblemError) return thrown.problems;
  if (!(thrown instanceof Error && 'syscall' in thrown)) throw thrown;
  const { code = '', path: file = '', message: reason } = thrown as NodeJS.ErrnoException;
  return [error('MOD-080', '', say(text.system, { code, reason }), { file })];
}

/** Runs the command that the process's arguments name, and sets the exit status. */
export async function runProgram(name: string, version: string, about: Message, commands: Commands): Promise<void> {
  const program = new Command(name)
    .description(format(about))
    .version(version, '-V, --version', format(text.version))
    .helpOption('-h, --help', format(text.help))
    .helpCommand('help [command]', format(text.help))
    .configureHelp({
      styleTitle(title) {
        const heading = headings.find((each) => each.text === title);
        return heading ? format(heading) : title;
      },
    })
    .showHelpAfterError(format(text.seeHelp))
    .enablePositionalOptions()
    .exitOverride();

  const [, , first = ''] = process.argv;
  const needed = own(commands, first) ? [first] : ['-V', '--version'].includes(first) ? [] : Object.keys(commands);
  for (const each of needed) (await commands[each]!()).define(program.command(each));

  // A reader such as `head` may close the pipe early.
  process.stdout.on('error', (fault: NodeJS.ErrnoException) => {
    if (fault.code !== 'EPIPE') throw fault;
  });

  try {
    await program.parseAsync();
  } catch (thrown) {
    if (thrown instanceof CommanderError) process.exitCode = thrown.exitCode === 0 ? 0 : 2;
    else {
      process.exitCode = 1;
      if (process.argv.includes('--json')) reportProblems(problemsOf(thrown), { json: true });
      else noteProblems(problemsOf(thrown));
    }
  }
}
