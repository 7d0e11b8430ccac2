import { withPayload } from '@payloadcms/next/withPayload'
import path from 'node:path'

export default withPayload({
  turbopack: { root: path.resolve(import.meta.dirname, '..') },
  poweredByHeader: false,
  devIndicators: false,
  images: { unoptimized: true },
  // `npm test` checks types, once, for the whole project.
  typescript: { ignoreBuildErrors: true, tsconfigPath: 'tsconfig.next.json' },
})
