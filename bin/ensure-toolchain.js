import { dirname } from 'node:path'
import { findPrograms } from './find-program.js'
import { availableInstallers } from './installers.js'
import { LaunchError, listOf } from './report.js'
import { findTool, NODE } from './tools.js'

/**
 * @typedef {import('./tools.js').Tool} Tool
 * @typedef {import('./tools.js').Found} Found
 */

/**
 * One command that installs what is missing, with what this machine has.
 * @param {Tool[]} missing
 * @param {(program: string) => boolean} has
 * @returns {string}
 */
export function installCommand(missing, has = (name) => findPrograms(name).length > 0) {
  if (has('brew')) return `brew install ${missing.map((tool) => tool.brew).join(' ')}`
  if (has('apt-get') && missing.every((tool) => tool.apt)) {
    return `sudo apt-get install ${missing.map((tool) => tool.apt).join(' ')}`
  }
  // With micromamba, the next start installs the rest by itself.
  return '"${SHELL}" <(curl -L micro.mamba.pm/install.sh)'
}

/**
 * Finds each tool, installing those that the machine lacks.
 * @param {Tool[]} tools
 * @param {{ find?: (tool: Tool) => Found | undefined, installers?: import('./installers.js').Installer[] }} machine
 * @returns {Promise<{ node: Found, folders: string[] }>} Node, and the folders to put on the PATH
 */
export async function ensureToolchain(
  tools,
  { find = findTool, installers = availableInstallers() } = {},
) {
  const found = new Map(tools.map((tool) => [tool, find(tool)]))
  /** @type {() => Tool[]} */
  const missing = () => tools.filter((tool) => !found.get(tool))

  for (const installer of installers) {
    const wanted = missing().filter(installer.canInstall)
    if (wanted.length === 0) continue
    const failure = await installer.install(wanted)
    if (failure) console.error(`  That did not work:\n${failure}`)
    for (const tool of wanted) found.set(tool, find(tool))
  }

  const node = found.get(NODE)
  if (!node || missing().length > 0) {
    const names = listOf(missing().map((tool) => tool.label))
    throw new LaunchError(
      `Serenade needs ${names} and could not install ${missing().length > 1 ? 'them' : 'it'}. Run this, then start again:\n\n  ${installCommand(missing())}\n`,
    )
  }
  return { node, folders: [...found.values()].flatMap((each) => (each ? dirname(each.file) : [])) }
}
