import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const projectRoot = dirname(dirname(fileURLToPath(import.meta.url)))

/** Where programs that the machine lacks are installed. */
export const toolchainDir = join(projectRoot, '.toolchain')
