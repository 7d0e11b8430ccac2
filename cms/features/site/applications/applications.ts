import { eq } from '@payloadcms/db-postgres/drizzle'
import type { CollectionBeforeDeleteHook, CollectionConfig } from 'payload'
import { serverWritten, serverWrittenField } from '../../../access/ownership.ts'
import { admins, editors, nobody } from '../../../access/rules.ts'
import { artist_applications } from '../../../db-schema.ts'
import { APPLICATION_STATUS_LABELS } from '../../../domain/artists/application.ts'
import { isId } from '../../../http/endpoint.ts'
import { MENU, selectOptions } from '../../platform/cms-fields/menu.ts'
import { uploadOptions } from '../../platform/uploads/upload-endpoints.ts'
import { dropTraces } from './forget.ts'

const component = (name: string): string => `/features/site/applications/cms/${name}.tsx#${name}`

const dropItsTraces: CollectionBeforeDeleteHook = async ({ id, req }) => {
  if (isId(id)) await dropTraces(req, eq(artist_applications.id, id))
}

// The review sheet shows these, so they are only columns and filters of the list.
const inList = { admin: { hidden: true } }
const unseen = { admin: { hidden: true, disableListColumn: true, disableListFilter: true } }
const keys = {
  type: 'json',
  required: true,
  typescriptSchema: [() => ({ tsType: 'string[]' })],
  ...unseen,
} satisfies Partial<CollectionConfig['fields'][number]>

export const Applications: CollectionConfig = {
  slug: 'artist-applications',
  labels: { singular: 'Application', plural: 'Applications' },
  access: { read: editors, create: nobody, update: nobody, delete: admins },
  defaultSort: '-createdAt',
  lockDocuments: false,
  admin: {
    group: MENU.catalogue,
    description: 'Artists who have applied at /join. Open one to listen. An admin decides.',
    useAsTitle: 'name',
    listSearchableFields: ['name', 'email', 'bio'],
    defaultColumns: ['name', 'email', 'status', 'createdAt'],
    components: { beforeListTable: [component('InviteMany')] },
  },
  hooks: { beforeDelete: [dropItsTraces] },
  fields: [
    {
      name: 'sheet',
      type: 'ui',
      admin: { disableListColumn: true, components: { Field: component('ApplicationSheet') } },
    },
    { name: 'name', type: 'text', required: true, ...inList },
    { name: 'email', type: 'text', required: true, index: true, ...inList },
    { name: 'bio', type: 'textarea', required: true, ...inList },
    { name: 'message', type: 'textarea', ...inList },
    { name: 'genres', ...keys },
    { name: 'languages', ...keys },
    {
      name: 'status',
      type: 'select',
      required: true,
      index: true,
      defaultValue: 'waiting',
      options: selectOptions(APPLICATION_STATUS_LABELS),
      admin: { ...inList.admin, components: { Cell: component('StatusCell') } },
    },
    { name: 'decidedAt', label: 'Decided', type: 'date', ...inList },
    { name: 'decidedBy', type: 'relationship', relationTo: 'users', ...unseen },
    { name: 'note', label: 'Line added to the decline', type: 'textarea', ...inList },
    {
      name: 'artist',
      label: 'Artist profile',
      type: 'relationship',
      relationTo: 'artists',
      access: serverWrittenField,
      ...inList,
    },
    // Whoever has it can correct the application while it waits.
    { name: 'key', type: 'text', unique: true, access: { read: nobody }, ...unseen },
  ],
}

/** An MP3 of what an applicant uploaded. It has no application until their form is sent. */
export const ApplicationRecordings: CollectionConfig = {
  slug: 'application-recordings',
  access: { read: editors, ...serverWritten },
  admin: { hidden: true },
  lockDocuments: false,
  upload: uploadOptions('application-recordings'),
  fields: [
    { name: 'application', type: 'relationship', relationTo: 'artist-applications', index: true },
    { name: 'name', type: 'text', required: true },
    { name: 'seconds', type: 'number', required: true },
  ],
}
