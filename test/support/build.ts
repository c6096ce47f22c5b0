import { execFileSync } from 'node:child_process';

/** Tests run the bundled program and read the compiled catalogue, so both must be as new as the source. */
export default function build() {
  execFileSync(process.execPath, ['--import', 'tsx', 'bin/dev/build.ts'], { stdio: 'inherit' });
}
