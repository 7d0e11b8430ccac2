import { toast } from '../../client/toast.ts'

const load = (): Promise<{ openContactDialog: () => void }> => import('./open-contact-dialog.tsx')

/** React is most of a page's weight, so it is fetched only when someone reaches for the dialog. */
export function prepareContactDialog(): void {
  for (const button of document.querySelectorAll('[data-contact]')) {
    for (const intent of ['pointerenter', 'focus']) {
      // A failure is reported by the click, if one follows.
      button.addEventListener(intent, () => void load().catch(() => null), { once: true })
    }
    button.addEventListener('click', () => {
      load().then(
        ({ openContactDialog }) => openContactDialog(),
        () =>
          toast('The contact form could not be loaded', {
            description: 'Check your connection, then reload the page.',
            tone: 'error',
          }),
      )
    })
  }
}
