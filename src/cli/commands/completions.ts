import { bashCompletions } from "../completions/bash.ts";
import { fishCompletions } from "../completions/fish.ts";
import type { CommandOutline } from "../completions/outline.ts";
import { zshCompletions } from "../completions/zsh.ts";
import { EXIT, type ExitStatus } from "../exit_status.ts";
import { writeStdout } from "../io/streams.ts";

const SCRIPTS = { bash: bashCompletions, zsh: zshCompletions, fish: fishCompletions };

export function completions(shell: keyof typeof SCRIPTS, program: CommandOutline): ExitStatus {
  writeStdout(SCRIPTS[shell](program));
  return EXIT.ok;
}
