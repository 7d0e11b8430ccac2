import type { ReactElement } from 'react'
import type { RejectedFile } from '../../../cms/domain/desks/security-report.ts'
import { Badge } from '../../ui/Badge.tsx'
import { Moment } from './Moment.tsx'

export function FileRow({ file }: { file: RejectedFile }): ReactElement {
  return (
    <li className="grid gap-1.5 py-5 wrap-anywhere">
      <p className="flex items-center justify-between gap-4">
        <Badge tone="danger">REJECTED</Badge>
        <Moment time={file.createdAt} />
      </p>
      <p className="font-semibold">
        <bdi>{file.fileName || 'Unnamed file'}</bdi>
      </p>
      <p className="text-sm text-muted">
        {`${file.mimeType || 'Unknown type'} · ${(file.fileSize / 1024).toFixed(2)} KB`}
      </p>
      <ul aria-label="Reasons" className="text-sm text-danger">
        {file.validationErrors.map((reason) => (
          <li key={reason}>{reason}</li>
        ))}
      </ul>
    </li>
  )
}
