'use client'

import { Button, useDocumentInfo, useFormModified } from '@payloadcms/ui'
import type { ReactNode } from 'react'
import { http } from '../../../browser/http.ts'
import { toastFailure } from '../../platform/cms-look/toast-failure.ts'

/** An occasion's page has standard words, and no row, until someone first edits it. */
async function openPage(occasion: string): Promise<void> {
  const path = '/api/occasion-pages?draft=true&depth=0'
  const { docs } = await http.get<{ docs: { id: string }[] }>(
    `${path}&where[occasion][equals]=${occasion}`,
  )
  const page = docs[0] ?? (await http.post<{ doc: { id: string } }>(path, { occasion })).doc
  location.assign(`/cms/collections/occasion-pages/${page.id}`)
}

export function EditItsPage(): ReactNode {
  const key = String(useDocumentInfo().data?.key)
  const isModified = useFormModified()
  return (
    <div className="field-type">
      <Button
        buttonStyle="secondary"
        margin={false}
        disabled={isModified}
        onClick={() => void openPage(key).catch(toastFailure)}
      >
        Edit its page
      </Button>
      <p className="field-description">
        {`It is at /${key}-songs while the occasion is on sale.${isModified ? ' Save your changes first.' : ''}`}
      </p>
    </div>
  )
}
