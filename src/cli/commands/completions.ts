import { Argument, type Command, type CommandUnknownOpts } from "@commander-js/extra-typings";
import { examples, type Finish } from "../flags.ts";
import { writeStdout } from "../io/streams.ts";
import { EXIT } from "../trouble.ts";

const SCRIPTS = { bash: bashCompletions, zsh: zshCompletions, fish: fishCompletions };

export function addCompletions(program: Command, finish: Finish): void {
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
    .action((shell) => {
      writeStdout(SCRIPTS[shell](outlineOf(program)));
      finish(EXIT.ok);
    });
}

/** What may be typed in one place: some words, a path, or text that cannot be guessed. */
type Takes = readonly string[] | "file" | "folder" | "text";

interface FlagOutline {
  /** Its spellings, with their dashes. */
  readonly names: readonly string[];
  readonly description: string;
  /** Absent for a flag with no value. */
  readonly takes?: Takes;
}

/** A command line as shells need to know it, whatever parses it. */
interface CommandOutline {
  readonly name: string;
  readonly description: string;
  readonly flags: readonly FlagOutline[];
  /** Absent for a command with no arguments. */
  readonly takes?: Takes;
  readonly commands: readonly CommandOutline[];
}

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

/** With no reply, bash completes a path, unless that is switched off. */
function bashOffer(takes: Takes | undefined): string {
  if (takes === "file" || takes === "folder") return "return";
  return `words="${typeof takes === "object" ? takes.join(" ") : ""}"`;
}

/** The arms of a `case` on the command, the word before and the word being typed. */
function bashArms(name: string, { flags, takes }: CommandOutline): string[] {
  const values = flags.filter((flag) => flag.takes).map((flag) => {
    const patterns = flag.names.map((spelling) => `"${name} ${spelling} "*`);
    return `${patterns.join(" | ")}) ${bashOffer(flag.takes)} ;;`;
  });
  return [
    ...values,
    `"${name} "*" -"*) ${bashOffer(flags.flatMap((flag) => flag.names))} ;;`,
    `"${name} "*) ${bashOffer(takes)} ;;`,
  ];
}

function bashCompletions(program: CommandOutline): string {
  const { name, commands } = program;
  const all = [
    ...commands.flatMap((command) => bashArms(command.name, command)),
    ...bashArms("", program),
  ];
  return `_${name}() {
  local typed=\${COMP_WORDS[COMP_CWORD]} command= words= word
  for word in "\${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    case $word in ${commands.map(({ name }) => name).join(" | ")}) command=$word; break ;; esac
  done
  COMPREPLY=()
  case "$command \${COMP_WORDS[COMP_CWORD-1]} $typed" in
    ${all.join("\n    ")}
  esac
  compopt +o default 2>/dev/null
  COMPREPLY=($(compgen -W "$words" -- "$typed"))
}
complete -o default -F _${name} ${name}
`;
}

function zshQuote(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

function zshAction(takes: Takes): string {
  if (typeof takes === "object") return `(${takes.join(" ")})`;
  return { file: "_files", folder: "_files -/", text: " " }[takes];
}

function zshFlagSpecs({ names, description, takes }: FlagOutline): string[] {
  const help = description.replace(/[[\]:\\]/g, "\\$&");
  return names.map((name) =>
    zshQuote(`${name}[${help}]${takes ? `:value:${zshAction(takes)}` : ""}`)
  );
}

function zshArm({ name, flags, takes }: CommandOutline): string {
  const specs = [
    ...flags.flatMap(zshFlagSpecs),
    ...takes ? [zshQuote(`*:argument:${zshAction(takes)}`)] : [],
  ];
  return `    ${name})\n      _arguments \\\n        ${specs.join(" \\\n        ")} ;;`;
}

/** A script that works both from a folder in `fpath` and when it is sourced. */
function zshCompletions({ name, flags, commands }: CommandOutline): string {
  const described = commands.map((command) => zshQuote(`${command.name}:${command.description}`));
  return `#compdef ${name}
_${name}() {
  local context state state_descr line
  local -A opt_args
  local -a subcommands=(
    ${described.join("\n    ")}
  )
  _arguments ${flags.flatMap(zshFlagSpecs).join(" ")} '1:command:->command' '*::argument:->argument'
  case $state-$words[1] in
    command-*) _describe command subcommands ;;
${commands.map((command) => zshArm({ ...command, name: `argument-${command.name}` })).join("\n")}
  esac
}
if [[ $funcstack[1] == _${name} ]]; then _${name} "$@"; else compdef _${name} ${name}; fi
`;
}

function fishQuote(text: string): string {
  return `'${text.replace(/['\\]/g, "\\$&")}'`;
}

function fishOffer(takes: Takes): string {
  if (typeof takes === "object") return `-f -a ${fishQuote(takes.join(" "))}`;
  return { file: "-F", folder: "-f -a '(__fish_complete_directories)'", text: "-f" }[takes];
}

function fishFlagRules(condition: string, { flags }: CommandOutline): string[] {
  return flags.map(({ names, description, takes }) => {
    const spellings = names.map((name) => name.replace(/^--/, "-l ").replace(/^-(.)$/, "-s $1"));
    const value = takes ? ` -r ${fishOffer(takes)}` : "";
    return `${condition} ${spellings.join(" ")}${value} -d ${fishQuote(description)}`;
  });
}

function fishCompletions(program: CommandOutline): string {
  const atStart = "-n __fish_use_subcommand";
  const rules = program.commands.flatMap((command) => {
    const within = `-n '__fish_seen_subcommand_from ${command.name}'`;
    return [
      `${atStart} -f -a ${command.name} -d ${fishQuote(command.description)}`,
      `${within} ${fishOffer(command.takes ?? "text")}`,
      ...fishFlagRules(within, command),
    ];
  });
  return [...fishFlagRules(atStart, program), ...rules]
    .map((rule) => `complete -c ${program.name} ${rule}\n`).join("");
}
