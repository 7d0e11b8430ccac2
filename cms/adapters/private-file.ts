import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { PlainError } from './plain-error.ts'

/** Writes JSON that only this user may read. A reader sees the old file or the new, never half. */
export function writePrivateJson(file: string, value: unknown): void {
  const draft = `${file}.${process.pid}.tmp`
  writeFileSync(draft, `${JSON.stringify(value, null, 2)}\n`, { mode: 0o600, flush: true })
  renameSync(draft, file)
}

/** Reads back what `writePrivateJson` wrote, if it has. */
export function readPrivateJson<Value>(file: string): Value | undefined {
  if (!existsSync(file)) return undefined
  try {
    return JSON.parse(readFileSync(file, 'utf8')) as Value
  } catch (error) {
    throw new PlainError(`${file} cannot be read: ${(error as Error).message}.`)
  }
}
