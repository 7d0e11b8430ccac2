import { spawnSync } from 'node:child_process'
import { existsSync, readdirSync, realpathSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'
import { findPrograms, pathFolders } from './find-program.js'
import { toolchainDir } from './project.js'

/**
 * @typedef {object} Tool
 * @property {string} label
 * @property {string} program
 * @property {string[]} companions Programs that must lie in the same folder.
 * @property {string} versionFlag
 * @property {RegExp} versionPattern Captures the major version.
 * @property {number} oldest
 * @property {string} [conda] Absent where conda-forge has none.
 * @property {string} brew
 * @property {string} [apt] Absent where Debian has none, or one that is too old.
 *
 * @typedef {{ file: string, major: number }} Found
 */

/** @type {Tool} */
export const NODE = {
  label: 'Node.js 24',
  program: 'node',
  companions: [],
  versionFlag: '--version',
  versionPattern: /^v(\d+)/,
  oldest: 24,
  conda: 'nodejs=24',
  brew: 'node',
}

/** @type {Tool} */
export const POSTGRES = {
  label: 'PostgreSQL',
  program: 'postgres',
  companions: ['initdb'],
  versionFlag: '--version',
  versionPattern: /\(PostgreSQL\) (\d+)/,
  oldest: 15,
  conda: 'postgresql>=15',
  brew: 'postgresql@18',
  apt: 'postgresql',
}

/**
 * For backups of a database that runs elsewhere: apt's `postgresql` would start a server.
 * @type {Tool}
 */
export const POSTGRES_CLIENT = {
  ...POSTGRES,
  label: "PostgreSQL's client programs",
  program: 'pg_dump',
  companions: ['pg_restore', 'psql'],
  apt: 'postgresql-client',
}

/** @type {Tool} */
export const FFMPEG = {
  label: 'ffmpeg',
  program: 'ffmpeg',
  companions: ['ffprobe'],
  versionFlag: '-version',
  // Any version will do, but it must be able to write MP3.
  versionPattern: /libmp3lame/,
  oldest: 0,
  conda: 'ffmpeg',
  brew: 'ffmpeg',
  apt: 'ffmpeg',
}

/**
 * An S3 server, for the drill that keeps a shop's files in a bucket.
 * @type {Tool}
 */
export const SEAWEEDFS = {
  label: 'SeaweedFS',
  program: 'weed',
  companions: [],
  versionFlag: 'version',
  // The size of its volumes comes first, as in `version 30GB 4.18`.
  versionPattern: /^version \w+ (\d+)\./,
  oldest: 4,
  conda: 'seaweedfs>=4.18',
  brew: 'seaweedfs',
}

/**
 * A connection pooler, for the drill with a hosted database.
 * @type {Tool}
 */
export const PGBOUNCER = {
  label: 'PgBouncer',
  program: 'pgbouncer',
  companions: [],
  versionFlag: '--version',
  versionPattern: /^PgBouncer (\d+)\./,
  oldest: 1,
  brew: 'pgbouncer',
  apt: 'pgbouncer',
}

/**
 * The proxy of the Compose file, for the drill that puts it before a shop.
 * @type {Tool}
 */
export const CADDY = {
  label: 'Caddy',
  program: 'caddy',
  companions: [],
  versionFlag: 'version',
  // The minor version stands for the major one, since the Caddyfile needs 2.8.
  versionPattern: /^v?2\.(\d+)/,
  oldest: 8,
  conda: 'caddy>=2.8',
  brew: 'caddy',
}

/**
 * Only its parser is used, which needs no Docker engine.
 * @type {Tool}
 */
export const COMPOSE = {
  label: 'Docker Compose',
  program: 'docker-compose',
  companions: [],
  versionFlag: 'version',
  // Version 1 spells its name in lower case, and conda-forge's build gives no number.
  versionPattern: /^Docker Compose version/,
  oldest: 0,
  conda: 'docker-compose>=2.24',
  brew: 'docker-compose',
}

/**
 * The `bin` folder of each matching entry of `parent`, newest version first.
 * @param {string} parent
 * @param {RegExp} name
 * @returns {string[]}
 */
function versionsIn(parent, name = /./) {
  if (!existsSync(parent)) return []
  return readdirSync(parent)
    .filter((entry) => name.test(entry))
    .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))
    .map((entry) => join(parent, entry, 'bin'))
}

/**
 * The PATH, then the places where installers leave programs without adding them to it.
 * @returns {string[]}
 */
export function searchFolders() {
  return [
    dirname(process.execPath),
    ...pathFolders(),
    ...versionsIn(toolchainDir).filter((bin) => existsSync(join(bin, '../installed'))),
    ...versionsIn('/usr/lib/postgresql'),
    '/usr/sbin',
    ...versionsIn('/usr', /^pgsql-/),
    ...['/opt/homebrew', '/usr/local', '/home/linuxbrew/.linuxbrew'].flatMap((brew) => [
      join(brew, 'bin'),
      ...versionsIn(join(brew, 'opt'), /^(postgresql|node|ffmpeg)(@|$)/),
    ]),
    ...versionsIn('/Applications/Postgres.app/Contents/Versions'),
    ...versionsIn(join(homedir(), '.nvm/versions/node')),
  ]
}

/**
 * The first copy of a tool that runs, is new enough and is complete.
 * @param {Tool} tool
 * @param {string[]} folders
 * @returns {Found | undefined}
 */
export function findTool(tool, folders = searchFolders()) {
  for (const link of findPrograms(tool.program, folders)) {
    const file = [link, realpathSync(link)].find((each) =>
      tool.companions.every((name) => findPrograms(name, [dirname(each)]).length > 0),
    )
    if (!file) continue
    const { stdout } = spawnSync(file, [tool.versionFlag], { encoding: 'utf8', timeout: 60_000 })
    const version = tool.versionPattern.exec(stdout ?? '')
    const major = Number(version?.[1] ?? 0)
    if (version && major >= tool.oldest) return { file, major }
  }
  return undefined
}
