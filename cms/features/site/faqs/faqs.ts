import { editors } from '../../../access/rules.ts'
import { MENU } from '../../platform/cms-fields/menu.ts'
import {
  collectionDrafts,
  keepPendingDraft,
  publishUnlessDraft,
  editorsOrPublished,
} from '../../platform/publishing/drafts.ts'
import { shownOnSite, viewOnSite } from '../../platform/publishing/shown-on-site.ts'
import { copyLine, referenceList } from '../copy/copy-fields.ts'
import { richTextField } from '../copy/rich-text-field.ts'

export const faqs = shownOnSite({
  slug: 'faqs',
  labels: { singular: 'FAQ', plural: 'FAQs' },
  orderable: true,
  versions: collectionDrafts,
  access: {
    read: editorsOrPublished,
    readVersions: editors,
    create: editors,
    update: editors,
    delete: editors,
  },
  admin: {
    group: MENU.pages,
    description: 'The questions on the FAQ page. Drag a row by its handle to change the order.',
    useAsTitle: 'question',
    defaultColumns: ['question', '_status', 'updatedAt'],
    pagination: { defaultLimit: 50 },
    preview: ({ id }) => `/faq#q-${String(id)}`,
    components: { edit: viewOnSite },
  },
  hooks: { beforeOperation: [publishUnlessDraft, keepPendingDraft] },
  fields: [
    copyLine({ name: 'question', label: 'Question', max: 200 }),
    richTextField({ name: 'answer', label: 'Answer', max: 3000 }),
    referenceList,
  ],
})
