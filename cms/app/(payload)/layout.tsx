import '@payloadcms/next/css'
import { handleServerFunctions, RootLayout } from '@payloadcms/next/layouts'
import type { ServerFunctionClient } from 'payload'
import type { ReactNode } from 'react'
import { shopCurrency } from '../../domain/values/shop-currency.ts'
import '../../features/platform/cms-look/cms.css'
import { importMap } from './cms/importMap.js'
import { runningConfig } from './running-config.ts'

export const dynamic = 'force-dynamic'

const serverFunction: ServerFunctionClient = async (args) => {
  'use server'
  return handleServerFunctions({ ...args, config: runningConfig(), importMap })
}

export default function Layout({ children }: { children: ReactNode }): ReactNode {
  const htmlProps = { lang: 'en', 'data-currency': shopCurrency() }
  return (
    <RootLayout
      config={runningConfig()}
      importMap={importMap}
      serverFunction={serverFunction}
      htmlProps={htmlProps}
    >
      {children}
    </RootLayout>
  )
}
