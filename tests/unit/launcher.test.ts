import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { afterAll, afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { ensureDependencies } from '../../bin/ensure-dependencies.js'
import { ensureToolchain, installCommand } from '../../bin/ensure-toolchain.js'
import { needsOf } from '../../bin/needs.js'
import {
  CADDY,
  COMPOSE,
  FFMPEG,
  findTool,
  NODE,
  PGBOUNCER,
  POSTGRES,
  POSTGRES_CLIENT,
  SEAWEEDFS,
} from '../../bin/tools.js'
import { findPostgresPrograms } from '../../cms/demo/services/postgres-programs.ts'

const scratch = mkdtempSync(join(tmpdir(), 'serenade launcher '))
afterAll(() => rmSync(scratch, { recursive: true }))
beforeEach(() => {
  vi.spyOn(console, 'log').mockReturnValue()
  vi.spyOn(console, 'error').mockReturnValue()
})
afterEach(() => vi.unstubAllEnvs())

/** A new folder of shell scripts. */
function folderWith(scripts: Record<string, string> = {}) {
  const folder = mkdtempSync(join(scratch, 'bin '))
  for (const [name, script] of Object.entries(scripts)) {
    writeFileSync(join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 })
  }
  return folder
}

const postgres = (version: string) =>
  folderWith({ postgres: `echo "postgres (PostgreSQL) ${version}"`, initdb: '' })

describe('finding programs', () => {
  test('an old Node on the PATH is passed over for a newer one', () => {
    const [old, recent] = ['v20.20.2', 'v25.1.0'].map((v) => folderWith({ node: `echo ${v}` }))
    expect(findTool(NODE, [old, recent])).toEqual({ file: join(recent, 'node'), major: 25 })
    expect(findTool(NODE, [old])).toBeUndefined()
  })

  test('a PostgreSQL that is too old, incomplete or broken does not count', () => {
    const incomplete = folderWith({ postgres: 'echo "postgres (PostgreSQL) 17.2"' })
    const broken = folderWith({ postgres: 'exit 127', initdb: '' })
    expect(findTool(POSTGRES, [postgres('14.9'), incomplete, broken])).toBeUndefined()
  })

  test('a lone link to PostgreSQL leads to the folder with the rest of it', () => {
    const [links, real] = [folderWith(), postgres('15.18 (Debian 15.18-0)')]
    symlinkSync(join(real, 'postgres'), join(links, 'postgres'))
    expect(findTool(POSTGRES, [links])?.file).toContain(real)
  })

  test('an ffmpeg that cannot write MP3 does not count', () => {
    const [bare, full] = ['', '--enable-libmp3lame'].map((flag) =>
      folderWith({ ffmpeg: `echo "ffmpeg version 7.1 configuration: ${flag}"`, ffprobe: '' }),
    )
    expect(findTool(FFMPEG, [bare, full])?.file).toBe(join(full, 'ffmpeg'))
  })

  test('the version of SeaweedFS is not mistaken for the size of its volumes', () => {
    const [old, recent] = ['3.80', '4.18'].map((version) =>
      folderWith({ weed: `echo "version 30GB ${version} linux amd64"` }),
    )
    expect(findTool(SEAWEEDFS, [old, recent])).toEqual({ file: join(recent, 'weed'), major: 4 })
  })

  test('a database is opened by the version that made it, or the owner is told which', () => {
    const [home, older, newer] = [folderWith(), postgres('15.3'), postgres('18.1')]
    mkdirSync(join(home, 'cluster'))
    writeFileSync(join(home, 'cluster/PG_VERSION'), '15\n')
    expect(findPostgresPrograms(home, newer + delimiter + older)).toContain(older)
    expect(() => findPostgresPrograms(home, newer)).toThrow(/made by PostgreSQL 15, which is no/)
    writeFileSync(join(home, 'made-by'), older)
    expect(findPostgresPrograms(home, newer)).toContain(older)
  })
})

describe('installing what is missing', () => {
  function machineWith(...present) {
    const installed = new Set(present)
    const asked = []
    const installer = (name, available, works = true) => ({
      canInstall: (tool) => available.includes(tool),
      async install(tools) {
        asked.push(`${name}: ${tools.map((tool) => tool.program)}`)
        if (!works) return 'no network'
        for (const tool of tools) installed.add(tool)
      },
    })
    const find = (tool) =>
      installed.has(tool) ? { file: `/${tool.program}/bin/${tool.program}`, major: 24 } : undefined
    return { asked, installer, find }
  }
  const ALL = [NODE, POSTGRES, FFMPEG]

  test('only what the machine lacks is installed, by the first way that works', async () => {
    const { asked, installer, find } = machineWith(POSTGRES)
    const installers = [installer('conda', ALL), installer('apt', [POSTGRES, FFMPEG])]
    const { folders } = await ensureToolchain(ALL, { find, installers })
    expect(asked).toEqual(['conda: node,ffmpeg'])
    expect(folders).toEqual(['/node/bin', '/postgres/bin', '/ffmpeg/bin'])
  })

  test('when one way fails, the others supply what they can', async () => {
    const { asked, installer, find } = machineWith()
    const installers = [
      installer('conda', ALL, false),
      installer('apt', [POSTGRES, FFMPEG]),
      installer('npm', [NODE]),
    ]
    await ensureToolchain(ALL, { find, installers })
    expect(asked).toEqual(['conda: node,postgres,ffmpeg', 'apt: postgres,ffmpeg', 'npm: node'])
  })

  test('when none works, one message names what is missing and the command for it', async () => {
    const { find } = machineWith(NODE)
    await expect(ensureToolchain(ALL, { find, installers: [] })).rejects.toThrow(
      /needs PostgreSQL and ffmpeg .* Run this/,
    )
    const commandWith = (manager) => installCommand([POSTGRES, FFMPEG], (name) => name === manager)
    expect(commandWith('apt-get')).toBe('sudo apt-get install postgresql ffmpeg')
    expect(commandWith('brew')).toBe('brew install postgresql@18 ffmpeg')
  })

  test('a shop with a database of its own needs no PostgreSQL, though its tests do', () => {
    const home = folderWith({ '.env': '#SHOP_MODE=live\r\nDATABASE_URL = "postgres://db/shop"\r' })
    expect(needsOf(['start'], { SERENADE_HOME: folderWith() }).tools).toContain(POSTGRES)
    expect(needsOf(['start'], { SERENADE_HOME: home }).tools).not.toContain(POSTGRES)
    expect(needsOf(['test'], { SERENADE_HOME: home })).toEqual({
      tools: [...ALL, SEAWEEDFS],
      browser: true,
    })
    expect(needsOf(['test', 'unit'], {}).browser).toBe(false)

    writeFileSync(join(home, '.env'), '\uFEFFSHOP_MODE\t= live\r\n', 'utf16le')
    const { tools } = needsOf(['backup'], { SERENADE_HOME: home })
    expect(tools).toEqual([NODE, POSTGRES_CLIENT, FFMPEG])
  })

  test('of the drills, only those that use them need an S3 server, a pooler or a proxy', () => {
    expect(needsOf(['drills'], {}).tools).toEqual([...ALL, SEAWEEDFS, PGBOUNCER, CADDY, COMPOSE])
    expect(needsOf(['drills', 'hosted'], {}).tools).toEqual([...ALL, PGBOUNCER])
    expect(needsOf(['drills', 'kill', 'machines'], {}).tools).toEqual([...ALL, SEAWEEDFS])
    expect(needsOf(['drills', 'kill'], {}).tools).toEqual(ALL)
  })

  test('packages are installed again only for a new lockfile or Node, or after a failure', async () => {
    const root = folderWith({ 'package-lock.json': 'first' })
    const npm = 'echo >> runs; mkdir -p node_modules; test ! -e offline'
    vi.stubEnv('PATH', folderWith({ npm }) + delimiter + process.env.PATH)
    async function runsAfter(major: number) {
      await ensureDependencies({ file: 'node', major }, root)
      return readFileSync(join(root, 'runs')).length
    }

    expect([await runsAfter(24), await runsAfter(24), await runsAfter(26)]).toEqual([1, 1, 2])
    writeFileSync(join(root, 'package-lock.json'), 'second')
    writeFileSync(join(root, 'offline'), '')
    await expect(runsAfter(26)).rejects.toThrow('could not be installed')
    rmSync(join(root, 'offline'))
    expect(await runsAfter(26)).toBe(4)
  })
})
