import type { CommandOutline, FlagOutline, Takes } from "./outline.ts";

function quote(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

function action(takes: Takes): string {
  if (typeof takes === "object") return `(${takes.join(" ")})`;
  return { file: "_files", folder: "_files -/", text: " " }[takes];
}

function flagSpecs({ names, description, takes }: FlagOutline): string[] {
  const help = description.replace(/[[\]:\\]/g, "\\$&");
  return names.map((name) => quote(`${name}[${help}]${takes ? `:value:${action(takes)}` : ""}`));
}

function arm({ name, flags, takes }: CommandOutline): string {
  const specs = [
    ...flags.flatMap(flagSpecs),
    ...takes ? [quote(`*:argument:${action(takes)}`)] : [],
  ];
  return `    ${name})\n      _arguments \\\n        ${specs.join(" \\\n        ")} ;;`;
}

/** A script that works both from a folder in `fpath` and when it is sourced. */
export function zshCompletions({ name, flags, commands }: CommandOutline): string {
  const described = commands.map((command) => quote(`${command.name}:${command.description}`));
  return `#compdef ${name}
_${name}() {
  local context state state_descr line
  local -A opt_args
  local -a subcommands=(
    ${described.join("\n    ")}
  )
  _arguments ${flags.flatMap(flagSpecs).join(" ")} '1:command:->command' '*::argument:->argument'
  case $state-$words[1] in
    command-*) _describe command subcommands ;;
${commands.map((command) => arm({ ...command, name: `argument-${command.name}` })).join("\n")}
  esac
}
if [[ $funcstack[1] == _${name} ]]; then _${name} "$@"; else compdef _${name} ${name}; fi
`;
}
