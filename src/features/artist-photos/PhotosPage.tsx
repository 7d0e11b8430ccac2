import type { ReactElement } from 'react'
import { AdminTool } from '../../ui/login/AdminTool.tsx'
import { PhotoUpload } from './PhotoUpload.tsx'

export function PhotosPage(): ReactElement {
  return (
    <AdminTool
      title="Upload Artist Photos"
      forEditors="/cms/collections/artists"
      intro="Each photo replaces the one on its artist’s profile straight away. Changes that are still a draft stay unpublished."
    >
      <PhotoUpload />
    </AdminTool>
  )
}
