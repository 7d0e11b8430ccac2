import type { ReactNode } from 'react'
import {
  type FileTrouble,
  MISSING_ADVICE,
  straysWarning,
} from '../../../../domain/files/file-trouble.ts'

export function FileNotices({ missing, moreMissing, strays }: FileTrouble): ReactNode {
  return (
    <>
      {(missing.length > 0 || moreMissing) && (
        <section className="morning-notice morning-files" aria-labelledby="missing-files">
          <h2 id="missing-files">Files are missing</h2>
          <p>{MISSING_ADVICE}</p>
          <ul>
            {missing.map(({ what, remedy, href }, index) => (
              <li key={index}>
                <a href={href}>{what}</a>. {remedy}
              </li>
            ))}
          </ul>
          <p>
            {moreMissing && 'More are missing than fit here. '}
            The shop looks for them again every hour.
          </p>
        </section>
      )}
      {strays > 0 && (
        <section className="morning-notice morning-files" aria-labelledby="stray-files">
          <h2 id="stray-files">Please tell whoever runs the server</h2>
          <p>{straysWarning(strays)}</p>
        </section>
      )}
    </>
  )
}
