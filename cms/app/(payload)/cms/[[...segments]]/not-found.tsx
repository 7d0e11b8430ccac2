import { NotFoundPage } from '@payloadcms/next/views'
import type { ReactNode } from 'react'
import { runningConfig } from '../../running-config.ts'
import { importMap } from '../importMap.js'

export default function NotFound(): Promise<ReactNode> {
  return NotFoundPage({
    config: runningConfig(),
    importMap,
    params: Promise.resolve({ segments: [] }),
    searchParams: Promise.resolve({}),
  })
}
