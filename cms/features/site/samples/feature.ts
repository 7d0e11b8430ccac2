import { serverWrittenField } from '../../../access/ownership.ts'
import { admins, editors } from '../../../access/rules.ts'
import {
  SAMPLE_FILE_MESSAGES,
  SAMPLE_LIMITS,
  SAMPLE_MAX_BYTES,
} from '../../../domain/site/sample.ts'
import type { Feature } from '../../../http/feature.ts'
import type { Sample } from '../../../payload-types.ts'
import { MENU } from '../../platform/cms-fields/menu.ts'
import { lineField, paragraphField } from '../../platform/cms-fields/text-field.ts'
import { anyFictional, fictionalField } from '../../platform/publishing/fictional-field.ts'
import { replaceableFiles } from '../../platform/publishing/public-files.ts'
import { shownOnSite, viewOnSite } from '../../platform/publishing/shown-on-site.ts'
import {
  guardWaitingFile,
  NOT_WAITING,
  waitingForField,
} from '../../platform/publishing/waiting-files.ts'
import { replaceFile } from '../../platform/uploads/replace-file.ts'
import { uploadEndpoints } from '../../platform/uploads/upload-endpoints.ts'
import { acceptNames, optionField } from '../song-options/option-field.ts'
import { addSample, SAMPLE_OPTIONS } from './add-sample.ts'
import { prepareAudio } from './prepare-audio.ts'
import { audioUrl, PUBLIC_SAMPLES, publicSamples } from './public-samples.ts'
import { mayReadSample, refuseHiddenFile } from './sample-access.ts'

const files = replaceableFiles('samples')
const measured = { access: serverWrittenField, admin: { disabled: true } }

const samples = shownOnSite({
  slug: 'samples',
  orderable: true,
  // A new sample gets the highest position, so this puts it first.
  defaultSort: '-_order',
  access: { read: mayReadSample, create: editors, update: editors, delete: editors },
  disableBulkEdit: true,
  admin: {
    group: MENU.catalogue,
    description: `Songs that anyone can listen to: any ordinary audio file under ${SAMPLE_LIMITS.megabytes}MB. Drag a row by its handle to change the order.`,
    // An artist's upload is heard with their profile.
    baseFilter: () => NOT_WAITING,
    useAsTitle: 'title',
    defaultColumns: ['title', 'artist', 'occasion', 'genre', 'mood'],
    pagination: { defaultLimit: 50 },
    preview: () => '/samples',
    components: { edit: viewOnSite },
  },
  hooks: {
    beforeOperation: [acceptNames(SAMPLE_OPTIONS)],
  },
  upload: { ...files, handlers: [guardWaitingFile, refuseHiddenFile, ...(files.handlers ?? [])] },
  fields: [
    {
      name: 'listen',
      type: 'ui',
      admin: {
        disableListColumn: true,
        components: { Field: '/features/site/samples/SamplePlayer.tsx#SamplePlayer' },
      },
    },
    lineField({ name: 'title', label: 'Title', max: SAMPLE_LIMITS.title }),
    {
      name: 'artist',
      type: 'relationship',
      relationTo: 'artists',
      admin: {
        allowCreate: false,
        description:
          'The sample also plays on this artist’s profile. It is off the site while the artist is.',
      },
    },
    {
      type: 'row',
      fields: [
        optionField('occasion', 'occasions'),
        optionField('genre', 'genres'),
        optionField('mood', 'moods'),
      ],
    },
    paragraphField({
      name: 'story',
      label: 'Story',
      max: SAMPLE_LIMITS.story,
      optional: true,
      help: 'What the song is about. Use a customer’s story or song only with their permission.',
    }),
    // Set when it was made from a customer's song, so that it can go if they withdraw consent.
    {
      name: 'order',
      type: 'relationship',
      relationTo: 'orders',
      unique: true,
      ...measured,
      access: { ...serverWrittenField, read: admins },
    },
    { name: 'seconds', type: 'number', ...measured },
    {
      name: 'peaks',
      type: 'json',
      typescriptSchema: [() => ({ tsType: 'number[]' })],
      ...measured,
    },
    {
      name: 'audioUrl',
      type: 'text',
      virtual: true,
      admin: { disabled: true },
      hooks: { afterRead: [({ siblingData }) => audioUrl(siblingData as Sample)] },
    },
    waitingForField,
    fictionalField,
  ],
})

export const samplesFeature: Feature = {
  collections: [samples],
  snapshot: async (req) => ({
    samples: await publicSamples(req),
    fictional: await anyFictional(req, 'samples', PUBLIC_SAMPLES),
  }),
  endpoints: uploadEndpoints({
    collection: 'samples',
    access: editors,
    missingFile: SAMPLE_FILE_MESSAGES.missing,
    limit: () =>
      Promise.resolve({ bytes: SAMPLE_MAX_BYTES, message: SAMPLE_FILE_MESSAGES.tooLarge }),
    create: addSample,
    replace: async (req, id, upload) =>
      replaceFile(req, {
        collection: 'samples',
        id,
        typed: upload.data,
        ...(await prepareAudio(upload)),
      }),
  }),
}
