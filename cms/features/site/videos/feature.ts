import { anyone, editors } from '../../../access/rules.ts'
import { MEGABYTE } from '../../../domain/files/uploads.ts'
import { VIDEO_FILE_MESSAGES, VIDEO_LIMITS } from '../../../domain/files/video.ts'
import type { Feature } from '../../../http/feature.ts'
import { MENU } from '../../platform/cms-fields/menu.ts'
import { lineField } from '../../platform/cms-fields/text-field.ts'
import { replaceableFiles } from '../../platform/publishing/public-files.ts'
import { shownOnSite } from '../../platform/publishing/shown-on-site.ts'
import { uploadEndpoints } from '../../platform/uploads/upload-endpoints.ts'
import { addVideo, replaceVideo } from './add-video.ts'

const { megabytes, minutes } = VIDEO_LIMITS

const videos = shownOnSite({
  slug: 'videos',
  access: { read: anyone, create: editors, update: editors, delete: editors },
  disableBulkEdit: true,
  admin: {
    group: MENU.catalogue,
    description: `For pages and posts: any ordinary video under ${megabytes}MB and ${minutes} minutes. Saving can take a few minutes, while it is made to play everywhere and its location data is removed.`,
    useAsTitle: 'name',
    defaultColumns: ['name', 'poster', 'createdAt'],
  },
  upload: replaceableFiles('videos'),
  fields: [
    lineField({
      name: 'name',
      label: 'Name',
      max: VIDEO_LIMITS.name,
      optional: true,
      help: 'For finding it here. Left empty, it is the name of the file.',
    }),
    {
      name: 'poster',
      label: 'Picture before it plays',
      type: 'upload',
      relationTo: 'photos',
      admin: {
        condition: (data) => Boolean(data.filename),
        description: 'At first, a still from the video. Another should have the same shape.',
      },
    },
  ],
})

export const videosFeature: Feature = {
  collections: [videos],
  endpoints: uploadEndpoints({
    collection: 'videos',
    access: editors,
    missingFile: VIDEO_FILE_MESSAGES.missing,
    limit: () =>
      Promise.resolve({ bytes: megabytes * MEGABYTE, message: VIDEO_FILE_MESSAGES.tooLarge }),
    create: addVideo,
    replace: replaceVideo,
  }),
}
