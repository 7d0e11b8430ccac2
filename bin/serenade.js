#!/usr/bin/env node
// The launcher. It runs before anything is installed, so it uses only what Node 20 brings.
import { delimiter, dirname, join } from 'node:path'
import { ensureBrowser } from './ensure-browser.js'
import { ensureDependencies } from './ensure-dependencies.js'
import { ensureOtherBrowsers } from './ensure-other-browsers.js'
import { ensureToolchain } from './ensure-toolchain.js'
import { pathFolders } from './find-program.js'
import { needsOf } from './needs.js'
import { isPackage, projectRoot, shopHome, workDir } from './project.js'
import { LaunchError } from './report.js'
import { endWithNpm, handOver } from './run-program.js'
import { unpackSource } from './unpack-source.js'

const args = process.argv.slice(2)

try {
  if (process.platform === 'win32') {
    throw new LaunchError('On Windows, run Serenade inside WSL: `wsl --install` sets it up.')
  }
  if (isPackage && ['test', 'drills', 'bench', 'dev', 'generate'].includes(args[0] ?? '')) {
    throw new LaunchError(
      `\`${args[0]}\` needs a checkout of the source, not an installed package.`,
    )
  }
  endWithNpm()
  const needs = needsOf(args)
  const { node, folders } = await ensureToolchain(needs.tools)
  process.env.PATH = [...new Set([dirname(node.file), ...folders, ...pathFolders()])].join(
    delimiter,
  )
  const root = isPackage ? unpackSource(projectRoot, workDir) : projectRoot
  process.env.SERENADE_HOME = shopHome
  await ensureDependencies(node, root)
  if (needs.browser) await ensureBrowser(node)
  if (needs.otherBrowsers) await ensureOtherBrowsers()
  process.exitCode = await handOver(node.file, [join(root, 'cms/cli/main.ts'), ...args])
} catch (error) {
  console.error(error instanceof LaunchError ? error.message : error)
  process.exitCode = 1
}
