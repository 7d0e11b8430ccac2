import type { CollectionConfig } from 'payload'
import { serverWritten, serverWrittenField } from '../../../access/ownership.ts'
import { admins, nobody } from '../../../access/rules.ts'
import { songs } from '../../../db-schema.ts'
import { SONG_LIMITS } from '../../../domain/files/uploads.ts'
import { AI_USE_LABELS, AI_USE_QUESTION } from '../../../domain/making/ai-use.ts'
import { SONG_KIND_LABELS, SONG_STATE_LABELS } from '../../../domain/making/song-states.ts'
import { isId } from '../../../http/endpoint.ts'
import { lockRow } from '../../../http/transaction.ts'
import { MENU, selectOptions } from '../../platform/cms-fields/menu.ts'
import { lineField, paragraphField } from '../../platform/cms-fields/text-field.ts'
import { uploadOptions } from '../../platform/uploads/upload-endpoints.ts'
import { keepTimesWithWords } from './typed-lyrics.ts'

/**
 * A song's own file is the upload, byte for byte. Customers reach it through their order. The hook
 * that delivers a new one is `lifecycle/receive-file.ts`.
 */
export const Songs: CollectionConfig = {
  slug: 'songs',
  access: { read: admins, create: admins, update: admins, delete: nobody },
  admin: {
    group: MENU.orders,
    useAsTitle: 'title',
    defaultColumns: ['title', 'order', 'kind', 'state', 'originalName', 'createdAt'],
    description:
      'Uploading a new song delivers it: the order is completed and the customer gets a mail. Editing one only corrects its details, and sends no mail. A wrong file is replaced or withdrawn on its order.',
  },
  defaultSort: '-createdAt',
  disableBulkEdit: true,
  lockDocuments: false,
  upload: uploadOptions('songs'),
  hooks: {
    // Payload's update rewrites the whole row: unlocked, saving a title could undo a delivery.
    beforeOperation: [
      async ({ args, operation, req }) => {
        if (operation === 'update' && 'id' in args && isId(args.id))
          await lockRow(req, songs, args.id)
      },
    ],
    beforeChange: [keepTimesWithWords],
  },
  fields: [
    {
      name: 'order',
      type: 'relationship',
      relationTo: 'orders',
      required: true,
      index: true,
      access: { update: nobody },
      admin: { allowCreate: false, allowEdit: false },
    },
    {
      name: 'kind',
      type: 'select',
      required: true,
      defaultValue: 'song',
      options: selectOptions(SONG_KIND_LABELS),
      access: { update: nobody },
    },
    lineField({
      name: 'title',
      label: 'Title',
      max: SONG_LIMITS.title,
      optional: true,
      help: 'Left empty on a new upload, it is the title of the order’s present song, or else "A song for" and the name.',
    }),
    paragraphField({
      name: 'lyrics',
      label: 'Lyrics',
      max: SONG_LIMITS.lyrics,
      optional: true,
      help: 'Plain text, or LRC to time them. Correcting words keeps their times. Adding, removing or moving a line removes the times.',
    }),
    // The times of this very recording. `lyrics` never holds any.
    {
      name: 'lines',
      type: 'json',
      typescriptSchema: [
        () => ({ tsType: "import('./domain/making/timed-lyrics.ts').TimedLine[]" }),
      ],
      access: serverWrittenField,
      admin: { hidden: true },
    },
    {
      name: 'aiUse',
      label: AI_USE_QUESTION.label,
      type: 'select',
      options: selectOptions(AI_USE_LABELS),
      admin: { description: AI_USE_QUESTION.hint },
    },
    {
      name: 'originalName',
      label: 'Uploaded as',
      type: 'text',
      access: serverWrittenField,
      admin: { condition: (song) => Boolean(song.originalName) },
    },
    {
      name: 'soundNotes',
      label: 'Please check',
      type: 'textarea',
      access: serverWrittenField,
      admin: { condition: (song) => Boolean(song.soundNotes) },
    },
    {
      name: 'state',
      type: 'select',
      required: true,
      index: true,
      defaultValue: 'delivered',
      options: selectOptions(SONG_STATE_LABELS),
      access: serverWrittenField,
      admin: {
        description:
          "An artist's upload is released or sent back, and a wrong file withdrawn, from its order.",
      },
    },
    // Empty when an admin uploaded it.
    {
      name: 'artist',
      type: 'relationship',
      relationTo: 'artists',
      access: serverWrittenField,
      admin: { condition: (song) => Boolean(song.artist) },
    },
    {
      name: 'note',
      label: 'Why it was sent back or withdrawn',
      type: 'textarea',
      access: serverWrittenField,
      admin: { condition: (song) => Boolean(song.note) },
    },
    { name: 'deliveredAt', type: 'date', access: serverWrittenField, admin: { hidden: true } },
    // Empty when the upload is an MP3 itself.
    {
      name: 'mp3',
      type: 'relationship',
      relationTo: 'song-mp3s',
      access: serverWrittenField,
      admin: { hidden: true },
    },
    { name: 'seconds', type: 'number', access: serverWrittenField, admin: { hidden: true } },
    {
      name: 'peaks',
      type: 'json',
      typescriptSchema: [() => ({ tsType: 'number[]' })],
      access: serverWrittenField,
      admin: { hidden: true },
    },
    // Empty for a file from before uploads were measured.
    {
      name: 'sound',
      type: 'json',
      typescriptSchema: [() => ({ tsType: "import('./domain/files/sound.ts').Sound" })],
      access: serverWrittenField,
      admin: { hidden: true },
    },
    // The details that the upload left empty, and so took over from the song before it.
    {
      name: 'keptDetails',
      type: 'json',
      typescriptSchema: [() => ({ tsType: "('title' | 'lyrics' | 'aiUse')[]" })],
      access: serverWrittenField,
      admin: { hidden: true },
    },
  ],
}

/** The 320 kbps copies of songs that came as WAV or M4A. */
export const SongMp3s: CollectionConfig = {
  slug: 'song-mp3s',
  typescript: { interface: 'SongMp3' },
  access: { read: admins, ...serverWritten },
  admin: { hidden: true },
  lockDocuments: false,
  upload: uploadOptions('song-mp3s'),
  fields: [],
}
