import type { ReactNode } from 'react'
import type { Photo } from '../../../payload-types.ts'

export function PhotoCell({ rowData }: { rowData: Photo }): ReactNode {
  return <img className="photo-cell" src={rowData.thumbnailURL ?? undefined} alt="" />
}
