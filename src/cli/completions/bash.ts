import type { CommandOutline, Takes } from "./outline.ts";

/** With no reply, bash completes a path, unless that is switched off. */
function offer(takes: Takes | undefined): string {
  if (takes === "file" || takes === "folder") return "return";
  return `words="${typeof takes === "object" ? takes.join(" ") : ""}"`;
}

/** The arms of a `case` on the command, the word before and the word being typed. */
function arms(name: string, { flags, takes }: CommandOutline): string[] {
  const values = flags.filter((flag) => flag.takes).map((flag) => {
    const patterns = flag.names.map((spelling) => `"${name} ${spelling} "*`);
    return `${patterns.join(" | ")}) ${offer(flag.takes)} ;;`;
  });
  return [
    ...values,
    `"${name} "*" -"*) ${offer(flags.flatMap((flag) => flag.names))} ;;`,
    `"${name} "*) ${offer(takes)} ;;`,
  ];
}

export function bashCompletions(program: CommandOutline): string {
  const { name, commands } = program;
  const all = [...commands.flatMap((command) => arms(command.name, command)), ...arms("", program)];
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
