import { randomUUID } from 'node:crypto'
import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import * as z from 'zod/mini'
import { mapInBatches } from './map-in-batches.ts'
import { hashContent } from './pack-site-version.ts'
import type { Content, SiteVersion } from './site-version.ts'

const MANIFEST = 'manifest.json'

/**
 * Each form of a file is stored under its own hash, so damage shows when it is read back. Beside
 * compressed forms, `identity` is only the hash.
 */
const manifestSchema = z.object({
  fingerprint: z.string(),
  files: z.array(
    z.object({
      path: z.string(),
      retiredAt: z.optional(z.number()),
      forms: z.object({
        identity: z.string(),
        br: z.optional(z.string()),
        gzip: z.optional(z.string()),
      }),
    }),
  ),
})
type Forms = z.infer<typeof manifestSchema>['files'][number]['forms']

export interface SiteVersionStore {
  /** The site version that was saved last; null if there is none or it is damaged. */
  load(): Promise<SiteVersion | null>
  /** The manifest is replaced last and in one step, so a crash leaves the earlier site version whole. */
  save(version: SiteVersion): Promise<void>
}

/** Keeps the current site version in `dir`, so that a restart needs no build. */
export function openSiteVersionStore(dir: string): SiteVersionStore {
  let stored = new WeakMap<Content, Forms>()

  async function read(name: string): Promise<Buffer> {
    const bytes = await readFile(join(dir, name))
    if (hashContent(bytes) !== name) throw new Error(`${name} is damaged`)
    return bytes
  }

  async function write(bytes: Buffer): Promise<string> {
    const name = hashContent(bytes)
    await writeFile(join(dir, name), bytes)
    return name
  }

  async function readContent(forms: Forms): Promise<Content> {
    const { identity: hash, br, gzip } = forms
    const content =
      br && gzip
        ? { hash, br: await read(br), gzip: await read(gzip) }
        : { hash, identity: await read(hash) }
    stored.set(content, forms)
    return content
  }

  async function writeContent(content: Content): Promise<Forms> {
    const forms =
      'identity' in content
        ? { identity: await write(content.identity) }
        : { identity: content.hash, br: await write(content.br), gzip: await write(content.gzip) }
    stored.set(content, forms)
    return forms
  }

  return {
    async load() {
      try {
        const text = await readFile(join(dir, MANIFEST), 'utf8')
        const { fingerprint, files } = manifestSchema.parse(JSON.parse(text))
        const loaded = await mapInBatches(files, async ({ forms, ...file }) => ({
          ...file,
          content: await readContent(forms),
        }))
        return { fingerprint, files: loaded }
      } catch {
        return null
      }
    },

    async save({ fingerprint, files }) {
      // A folder that had to be made holds nothing of what was written before.
      if (await mkdir(dir, { recursive: true })) stored = new WeakMap()
      const listed = await mapInBatches(files, async ({ content, ...file }) => ({
        ...file,
        forms: stored.get(content) ?? (await writeContent(content)),
      }))
      const draft = join(dir, randomUUID())
      await writeFile(draft, JSON.stringify({ fingerprint, files: listed }))
      await rename(draft, join(dir, MANIFEST))

      const needed = new Set([MANIFEST, ...listed.flatMap(({ forms }) => Object.values(forms))])
      const unused = (await readdir(dir)).filter((name) => !needed.has(name))
      await mapInBatches(unused, (name) => rm(join(dir, name), { force: true }))
    },
  }
}
