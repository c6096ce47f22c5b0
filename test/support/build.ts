import { execFileSync } from 'node:child_process';

/** Tests run the bundled program and read the compiled catalogue, so both must be as new as the source. */
export default function build(project) {
  // Each project inherits this step from the root, and would build again.
  if (!project.isRootProject()) return;
  execFileSync(process.execPath, ['--import', 'tsx', 'bin/dev/build.ts'], { stdio: 'inherit' });
}
