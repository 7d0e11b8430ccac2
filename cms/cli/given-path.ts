import path from 'node:path'

/** A path as the person who typed it meant it: `npm run` moves to the project's folder first. */
export function givenPath(given: string): string {
  const typedIn =
    process.env.npm_command === 'run' || process.env.npm_command === 'run-script'
      ? process.env.INIT_CWD
      : ''
  return path.resolve(typedIn ?? '', given)
}
