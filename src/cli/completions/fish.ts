import type { CommandOutline, Takes } from "./outline.ts";

function quote(text: string): string {
  return `'${text.replace(/['\\]/g, "\\$&")}'`;
}

function offer(takes: Takes): string {
  if (typeof takes === "object") return `-f -a ${quote(takes.join(" "))}`;
  return { file: "-F", folder: "-f -a '(__fish_complete_directories)'", text: "-f" }[takes];
}

function flagRules(condition: string, { flags }: CommandOutline): string[] {
  return flags.map(({ names, description, takes }) => {
    const spellings = names.map((name) => name.replace(/^--/, "-l ").replace(/^-(.)$/, "-s $1"));
    const value = takes ? ` -r ${offer(takes)}` : "";
    return `${condition} ${spellings.join(" ")}${value} -d ${quote(description)}`;
  });
}

export function fishCompletions(program: CommandOutline): string {
  const atStart = "-n __fish_use_subcommand";
  const rules = program.commands.flatMap((command) => {
    const within = `-n '__fish_seen_subcommand_from ${command.name}'`;
    return [
      `${atStart} -f -a ${command.name} -d ${quote(command.description)}`,
      `${within} ${offer(command.takes ?? "text")}`,
      ...flagRules(within, command),
    ];
  });
  return [...flagRules(atStart, program), ...rules]
    .map((rule) => `complete -c ${program.name} ${rule}\n`).join("");
}
