import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { must, type TestFile } from './client.ts'
import { photoFile, unique } from './content.ts'
import { editor } from './people.ts'

const CODECS = {
  mp4: ['-c:v', 'libx264', '-pix_fmt', 'yuv420p', '-preset', 'ultrafast'],
  mov: ['-c:v', 'mpeg4'],
}

/** A second of test card, which says where it was filmed. */
export function videoFile(format: keyof typeof CODECS = 'mp4'): TestFile {
  const folder = mkdtempSync(join(tmpdir(), 'serenade-video-'))
  const file = join(folder, `card.${format}`)
  try {
    const input = ['-v', 'error', '-f', 'lavfi', '-i', 'testsrc=duration=1:size=640x360:rate=10']
    execFileSync('ffmpeg', [...input, ...CODECS[format], '-metadata', 'title=Telltale Lane', file])
    return { name: `Our studio.${format}`, mimeType: 'video/mp4', buffer: readFileSync(file) }
  } finally {
    rmSync(folder, { recursive: true })
  }
}

/** Adds content as the editor. `tidyUp` deletes it, pages before the pictures on them. */
export function siteContent() {
  const added: string[] = []
  async function add(collection: string, fields: object, file?: TestFile) {
    const [staff, path] = [await editor(), `/api/${collection}?depth=0`]
    const { doc } = await must(file ? staff.upload(path, file, fields) : staff.post(path, fields))
    if (doc.poster) added.push(`/api/photos/${doc.poster}`)
    added.push(`/api/${collection}/${doc.id}`)
    return doc
  }
  return {
    add,
    page: (fields: object = {}) => add('pages', { title: unique('Page'), ...fields }),
    post: (fields: object = {}) => add('posts', { title: unique('Post'), ...fields }),
    photo: async () => add('photos', { alt: 'A red wall' }, await photoFile()),
    video: (file = videoFile()) => add('videos', {}, file),
    async tidyUp() {
      const staff = await editor()
      for (const path of added.splice(0).toReversed()) {
        const response = await staff.delete(path)
        if (response.status !== 404) await must(response)
      }
    },
  }
}

/** The reasons of a refusal, by field. */
export function fieldErrors({ body }: { body: any }): Record<string, string> {
  const errors: { path: string; message: string }[] = body.errors?.[0]?.data?.errors ?? []
  return Object.fromEntries(errors.map(({ path, message }) => [path, message]))
}
