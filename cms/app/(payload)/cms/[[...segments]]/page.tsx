import { generatePageMetadata, RootPage } from '@payloadcms/next/views'
import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { runningConfig } from '../../running-config.ts'
import { importMap } from '../importMap.js'

interface Props {
  params: Promise<{ segments: string[] }>
  searchParams: Promise<Record<string, string | string[]>>
}

export function generateMetadata(props: Props): Promise<Metadata> {
  return generatePageMetadata({ ...props, config: runningConfig() })
}

export default function Page(props: Props): Promise<ReactNode> {
  return RootPage({ ...props, config: runningConfig(), importMap })
}
