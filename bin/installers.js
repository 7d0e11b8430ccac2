import { mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { findPrograms } from './find-program.js'
import { toolchainDir } from './project.js'
import { listOf, printStep } from './report.js'
import { runQuietly } from './run-program.js'
import { NODE } from './tools.js'

/**
 * @typedef {import('./tools.js').Tool} Tool
 *
 * @typedef {object} Installer
 * @property {(tool: Tool) => boolean} canInstall
 * @property {(tools: Tool[]) => Promise<string | undefined>} install Resolves to what went wrong.
 */

/**
 * Fills a folder of the toolchain, and marks it as usable only once that has succeeded.
 * @param {string} name
 * @param {(folder: string) => Promise<string | undefined>} fill
 * @returns {Promise<string | undefined>}
 */
async function installInto(name, fill) {
  const folder = join(toolchainDir, name)
  rmSync(folder, { recursive: true, force: true })
  mkdirSync(toolchainDir, { recursive: true })
  const failure = await fill(folder)
  if (!failure) writeFileSync(join(folder, 'installed'), '')
  return failure
}

/**
 * @param {string} program
 * @returns {Installer}
 */
function condaForge(program) {
  return {
    canInstall: (tool) => Boolean(tool.conda),
    install(tools) {
      const names = listOf(tools.map((tool) => tool.label))
      printStep(`Installing ${names} from conda-forge into .toolchain (first start only)`)
      const source = ['--override-channels', '--channel', 'conda-forge']
      const packages = tools.flatMap((tool) => tool.conda ?? [])
      return installInto(tools.map((tool) => tool.program).join('-'), (folder) =>
        runQuietly(program, ['create', '--yes', '--prefix', folder, ...source, ...packages]),
      )
    },
  }
}

/** @returns {boolean} */
export function canUseApt() {
  return process.getuid?.() === 0 && findPrograms('apt-get').length > 0
}

/**
 * @param {string[]} packages
 * @returns {Promise<string | undefined>}
 */
export async function installWithApt(packages) {
  printStep(`Installing ${listOf(packages)} on this machine with apt, since you are root`)
  const env = { DEBIAN_FRONTEND: 'noninteractive' }
  // One unreachable source fails the update, yet the install may well work.
  await runQuietly('apt-get', ['update'], { env })
  return runQuietly('apt-get', ['install', '-y', '--no-install-recommends', ...packages], { env })
}

/** @type {Installer} */
const apt = {
  canInstall: (tool) => Boolean(tool.apt),
  install: (tools) => installWithApt(tools.flatMap((tool) => tool.apt ?? [])),
}

/** @type {Installer} */
const nodePackage = {
  canInstall: (tool) => tool === NODE,
  install() {
    printStep(`Installing ${NODE.label} from npm into .toolchain (first start only)`)
    return installInto('node-package', async (folder) => {
      mkdirSync(folder)
      writeFileSync(join(folder, 'package.json'), '{ "private": true }')
      const args = ['install', '--prefix', folder, '--no-audit', '--no-fund', `node@${NODE.oldest}`]
      const failure = await runQuietly('npm', args, { cwd: folder })
      symlinkSync('node_modules/node/bin', join(folder, 'bin'))
      return failure
    })
  },
}

/**
 * The ways to install a tool on this machine, best first.
 * @returns {Installer[]}
 */
export function availableInstallers() {
  // A shell function often stands in for these, and leaves the real program in a variable.
  const [conda] = [
    ...['micromamba', 'mamba', 'conda'].flatMap((name) => findPrograms(name)),
    ...[process.env.MAMBA_EXE, process.env.CONDA_EXE].filter(Boolean),
  ]
  return [...(conda ? [condaForge(conda)] : []), ...(canUseApt() ? [apt] : []), nodePackage]
}
