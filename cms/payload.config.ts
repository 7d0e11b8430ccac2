import { lexicalEditor } from '@payloadcms/richtext-lexical'
import path from 'node:path'
import { buildConfig } from 'payload'
import sharp from 'sharp'
import { shopDatabase } from './adapters/database.ts'
import { logger } from './adapters/logger.ts'
import { projectRoot } from './adapters/paths.ts'
import { settings } from './adapters/settings.ts'
import { shopOrigins } from './adapters/shop-origins.ts'
import { nameLockHolders } from './features/accounts/users/edit-locks.ts'
import { showGroupErrors } from './features/platform/cms-fields/show-group-errors.ts'
import { cmsLook } from './features/platform/cms-look/cms-look.ts'
import { cmsWording } from './features/platform/cms-look/cms-wording.ts'
import { narrowForSupport } from './features/platform/cms-look/narrow-for-support.ts'
import { guardContent } from './features/platform/publishing/guard-content.ts'
import { eraseFilesOnDelete } from './features/platform/uploads/remove-files.ts'
import { assemble, guardPayloadCollections } from './http/assemble.ts'
import { respondToError } from './http/error-map.ts'
import { guardRoutes } from './http/guard-routes.ts'
import { watchLoginChecks } from './http/login-check.ts'
import { features } from './shop-features.ts'

const cmsFolder = path.join(projectRoot, 'cms')

export default buildConfig({
  ...assemble(features),
  secret: settings().secret,
  csrf: shopOrigins(),
  db: shopDatabase(Object.assign({}, ...features.map((feature) => feature.tables))),
  editor: lexicalEditor(),
  sharp,
  logger: logger(),
  loggingLevels: { Refusal: false } as object,
  hooks: { afterError: [respondToError] },
  // Every mail goes through the outbox, so Payload is given no way to send one.
  email: () => ({
    name: 'none',
    defaultFromAddress: '',
    defaultFromName: '',
    sendEmail: () => Promise.reject(new Error('Mail must be queued with queueMail')),
  }),
  routes: { admin: '/cms' },
  i18n: { translations: { en: cmsWording } },
  admin: {
    ...cmsLook,
    components: {
      ...cmsLook.components,
      beforeDashboard: ['/features/desks/morning/cms/MorningPage.tsx#MorningPage'],
      beforeNavLinks: [
        ...(cmsLook.components?.beforeNavLinks ?? []),
        '/features/desks/customers/cms/CustomersLink.tsx#CustomersLink',
      ],
      afterNavLinks: ['/features/desks/statements/cms/BooksLinks.tsx#BooksLinks'],
      views: {
        ...cmsLook.components?.views,
        customers: {
          path: '/customers',
          Component: '/features/desks/customers/cms/CustomersView.tsx#CustomersView',
          meta: { title: 'Customers' },
        },
        statement: {
          path: '/statement',
          Component: '/features/desks/statements/cms/StatementView.tsx#StatementView',
          meta: { title: 'Monthly statement' },
        },
        visits: {
          path: '/visits',
          Component: '/features/desks/visits/cms/VisitsView.tsx#VisitsView',
          meta: { title: 'Visits and sales' },
        },
        payouts: {
          path: '/payouts',
          Component: '/features/making/payouts/cms/PayoutsView.tsx#PayoutsView',
          meta: { title: 'Pay artists' },
        },
      },
      actions: ['/features/platform/publishing/PublicationStatus.tsx#PublicationStatus'],
    },
    user: 'users',
    importMap: {
      baseDir: cmsFolder,
      autoGenerate: false,
      importMapFile: path.join(cmsFolder, 'app/(payload)/cms/importMap.js'),
    },
  },
  defaultDepth: 1,
  maxDepth: 2,
  defaultMaxTextLength: 10_000,
  graphQL: { disable: true },
  telemetry: false,
  typescript: { autoGenerate: false, outputFile: path.join(cmsFolder, 'payload-types.ts') },
  onInit: watchLoginChecks,
})
  .then(guardPayloadCollections)
  .then(guardContent)
  .then(nameLockHolders)
  .then(showGroupErrors)
  .then(narrowForSupport)
  .then(guardRoutes)
  .then(eraseFilesOnDelete)
