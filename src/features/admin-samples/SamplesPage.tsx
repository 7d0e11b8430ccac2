import type { ReactElement } from 'react'
import { AdminTool } from '../../ui/login/AdminTool.tsx'
import { type SampleChoices, SampleForm } from './SampleForm.tsx'

export function SamplesPage(choices: SampleChoices): ReactElement {
  return (
    <AdminTool
      title="Add Sample"
      forEditors="/cms/collections/samples"
      intro={
        <>
          A sample is a song that any visitor can play. To reorder, edit or delete samples,{' '}
          <a className="link" href="/cms/collections/samples">
            open them in the CMS
          </a>
          .
        </>
      }
    >
      <SampleForm {...choices} />
    </AdminTool>
  )
}
