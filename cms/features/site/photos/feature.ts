import type { Access, ImageSize } from 'payload'
import { editors } from '../../../access/rules.ts'
import { PHOTO_FILE_MESSAGES, PHOTO_LIMITS } from '../../../domain/files/photo.ts'
import { MEGABYTE } from '../../../domain/files/uploads.ts'
import type { Feature } from '../../../http/feature.ts'
import { MENU } from '../../platform/cms-fields/menu.ts'
import { lineField } from '../../platform/cms-fields/text-field.ts'
import { fictionalField } from '../../platform/publishing/fictional-field.ts'
import { replaceableFiles } from '../../platform/publishing/public-files.ts'
import { shownOnSite } from '../../platform/publishing/shown-on-site.ts'
import {
  guardWaitingFile,
  NOT_WAITING,
  waitingForField,
} from '../../platform/publishing/waiting-files.ts'
import { uploadEndpoints } from '../../platform/uploads/upload-endpoints.ts'
import { addPhoto, replacePhoto } from './add-photo.ts'
import { WIDTHS } from './photo-widths.ts'

const imageSizes = Object.entries(WIDTHS).map(([name, width]): ImageSize => ({
  name,
  width,
  withoutEnlargement: true,
  formatOptions: { format: 'webp', options: { quality: 78 } },
  admin: { disableListColumn: true, disableListFilter: true },
}))

/** A file's own route is guarded by its handlers, which work without the database. */
const mayReadPhoto: Access = ({ req, isReadingStaticFile }) =>
  isReadingStaticFile || editors({ req }) || NOT_WAITING

const files = replaceableFiles('photos')

const photos = shownOnSite({
  slug: 'photos',
  access: { read: mayReadPhoto, create: editors, update: editors, delete: editors },
  disableBulkEdit: true,
  admin: {
    group: MENU.catalogue,
    description: `Any ordinary photo under ${PHOTO_LIMITS.megabytes}MB. It is turned upright and resized, and its location data is removed.`,
    // An artist's upload is seen with their profile, and must not be picked for another page.
    baseFilter: () => NOT_WAITING,
    useAsTitle: 'name',
    defaultColumns: ['name', 'preview', 'alt', 'createdAt'],
  },
  upload: {
    ...files,
    handlers: [guardWaitingFile, ...(files.handlers ?? [])],
    imageSizes,
    adminThumbnail: 'thumbnail',
  },
  fields: [
    lineField({
      name: 'name',
      label: 'Name',
      max: PHOTO_LIMITS.name,
      optional: true,
      help: 'For finding it here. Left empty, it is the name of the file.',
    }),
    lineField({
      name: 'alt',
      label: 'Description',
      max: PHOTO_LIMITS.alt,
      optional: true,
      help: 'Read aloud to visitors who cannot see it. Left empty, it names the artist.',
    }),
    {
      name: 'preview',
      label: 'Photo',
      type: 'ui',
      admin: { components: { Cell: '/features/site/photos/PhotoCell.tsx#PhotoCell' } },
    },
    waitingForField,
    fictionalField,
  ],
})

export const photosFeature: Feature = {
  collections: [photos],
  endpoints: uploadEndpoints({
    collection: 'photos',
    access: editors,
    missingFile: PHOTO_FILE_MESSAGES.missing,
    limit: () =>
      Promise.resolve({
        bytes: PHOTO_LIMITS.megabytes * MEGABYTE,
        message: PHOTO_FILE_MESSAGES.tooLarge,
      }),
    create: addPhoto,
    replace: replacePhoto,
  }),
}
