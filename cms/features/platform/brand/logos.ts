import { writeFile } from 'node:fs/promises'
import path from 'node:path'
import type { File, PayloadRequest } from 'payload'
import * as z from 'zod/mini'
import { serverWrittenField } from '../../../access/ownership.ts'
import { anyone, editors } from '../../../access/rules.ts'
import { MEGABYTE } from '../../../domain/files/uploads.ts'
import { LOGO_LIMITS, LOGO_TONES, type LogoTone } from '../../../domain/site/logo.ts'
import { labelledText } from '../../../domain/values/text.ts'
import { currentUser, parseInput } from '../../../http/endpoint.ts'
import type { Logo } from '../../../payload-types.ts'
import { lineField } from '../cms-fields/text-field.ts'
import { publicFiles } from '../publishing/public-files.ts'
import { shownOnSite } from '../publishing/shown-on-site.ts'
import { checkedFile } from '../uploads/checked-file.ts'
import { replaceFile } from '../uploads/replace-file.ts'
import { saveWithFiles } from '../uploads/save-with-files.ts'
import { type Upload, uploadEndpoints } from '../uploads/upload-endpoints.ts'
import { prepareLogo } from './prepare-logo.ts'

/** Reached from the brand's own fields, so it has no place in the menu. */
export const Logos = shownOnSite({
  slug: 'logos',
  access: { read: anyone, create: editors, update: editors, delete: editors },
  disableBulkEdit: true,
  admin: {
    group: false,
    description: `A PNG, SVG, JPEG or WebP under ${LOGO_LIMITS.megabytes}MB. Its margins and a white background are removed.`,
    useAsTitle: 'name',
    defaultColumns: ['name', 'createdAt'],
  },
  upload: publicFiles('logos'),
  fields: [
    lineField({
      name: 'name',
      label: 'Name',
      max: LOGO_LIMITS.name,
      optional: true,
      help: 'For finding it here. Left empty, it is the name of the file.',
    }),
    {
      name: 'tone',
      type: 'select',
      options: [...LOGO_TONES],
      access: serverWrittenField,
      admin: { hidden: true },
    },
  ],
})

const logoFormSchema = z.object({ name: z.nullish(labelledText('Name', LOGO_LIMITS.name)) })

async function fileToStore(
  req: PayloadRequest,
  upload: Upload,
): Promise<{ file: File; tone: LogoTone }> {
  const { png, tone } = await prepareLogo(upload.file.path, currentUser(req).id)
  const prepared = path.join(upload.scratch, 'prepared.png')
  await writeFile(prepared, png)
  return { file: await checkedFile(prepared, { extension: 'png', mimeType: 'image/png' }), tone }
}

async function addLogo(outer: PayloadRequest, upload: Upload): Promise<Logo> {
  const { name } = parseInput(logoFormSchema, upload.data)
  const { file, tone } = await fileToStore(outer, upload)
  const fileName = [...path.parse(upload.file.name).name].slice(0, LOGO_LIMITS.name).join('')

  return saveWithFiles(outer, [{ collection: 'logos', file }], (req) =>
    req.payload.create({ collection: 'logos', data: { name: name || fileName, tone }, file, req }),
  )
}

export const logoEndpoints = uploadEndpoints({
  collection: 'logos',
  access: editors,
  missingFile: 'Please select a logo',
  limit: () =>
    Promise.resolve({
      bytes: LOGO_LIMITS.megabytes * MEGABYTE,
      message: `File size must be less than ${LOGO_LIMITS.megabytes}MB`,
    }),
  create: addLogo,
  async replace(req, id, upload) {
    const { file, tone } = await fileToStore(req, upload)
    return replaceFile(req, {
      collection: 'logos',
      id,
      file,
      typed: upload.data,
      measured: { tone },
    })
  },
})
