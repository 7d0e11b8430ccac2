import { resolve } from 'node:path'
import { projectRoot } from '../adapters/paths.ts'
import { type BasicSettings, loadEnvFile, readBasicSettings } from '../adapters/settings.ts'

/** Reads `.env` from the shop's home folder, against which a relative `DATA_DIR` is resolved too. */
export function loadEnvironment(): void {
  const home = process.env.SERENADE_HOME || projectRoot
  loadEnvFile(home)
  process.env.DATA_DIR = resolve(home, process.env.DATA_DIR?.trim() || '.data')
}

export function loadSettings(): BasicSettings {
  loadEnvironment()
  return readBasicSettings(process.env)
}
