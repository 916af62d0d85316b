import { Argument, type Command, type CommandUnknownOpts } from "@commander-js/extra-typings";
import type { CommandOutline, Takes } from "../completions/outline.ts";
import { examples, type Finish } from "./options.ts";

/** A value's name in the help, such as `<file>`, says what it is. */
function takesOf(usage: string, choices: readonly string[] | undefined): Takes {
  return choices ?? (/file|path/.test(usage) ? "file" : /<dir>/.test(usage) ? "folder" : "text");
}

function outlineOf(command: CommandUnknownOpts): CommandOutline {
  const commands = command.commands.map(outlineOf);
  const [argument] = command.registeredArguments;
  return {
    name: command.name(),
    description: command.summary() || command.description(),
    flags: command.createHelp().visibleOptions(command).map((option) => ({
      names: [option.short, option.long].filter((name) => name !== undefined),
      description: option.description,
      takes: option.required ? takesOf(option.flags, option.argChoices) : undefined,
    })),
    takes: commands.length > 0
      ? commands.map(({ name }) => name)
      : argument && takesOf(argument.name(), argument.argChoices),
    commands,
  };
}

export function declareCompletions(program: Command, finish: Finish): void {
  program.command("completions")
    .description("write a script that completes commands, flags and paths")
    .addArgument(new Argument("<shell>", "your shell").choices(["bash", "zsh", "fish"] as const))
    .addHelpText(
      "after",
      examples(
        "completions bash > ~/.local/share/bash-completion/completions/gridpress",
        "completions fish > ~/.config/fish/completions/gridpress.fish",
      ),
    )
    .action(async (shell) => {
      const { completions } = await import("../commands/completions.ts");
      finish(completions(shell, outlineOf(program)));
    });
}
